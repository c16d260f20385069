import '@lines/react/styles.css'
import '@lines/react/replay/styles.css'
import '@lines/react/scoreboard/styles.css'
import { connection } from 'next/server'
import { Arcade } from './Arcade'

export default async function Page() {
  await connection()
  return <Arcade />
}

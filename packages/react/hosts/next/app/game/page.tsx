import { LinesGame } from '@lines/game'
import '@lines/game/styles.css'
import { connection } from 'next/server'

// A server component, with no client wrapper.
export default async function Page() {
  await connection()
  return <LinesGame />
}

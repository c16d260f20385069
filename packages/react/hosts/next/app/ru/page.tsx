import { LinesBoard } from '@lines/react'
import ru from '@lines/react/locales/ru'
import '@lines/react/styles.css'
import { connection } from 'next/server'

// A server component can pass these words, functions and all, because they are a client module.
export default async function Page() {
  await connection()
  return <LinesBoard seed="host" lang="ru" messages={ru} />
}

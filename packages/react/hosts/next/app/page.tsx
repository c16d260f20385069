import { createPosition, legalMoves } from '@lines/core'
import { LinesBoard } from '@lines/react'
import '@lines/react/styles.css'
import { connection } from 'next/server'

// A server component, with no client wrapper.
export default async function Page() {
  await connection()
  return (
    <main>
      <h1>{legalMoves(createPosition({ seed: 'host' })).length} moves</h1>
      <LinesBoard seed="host" />
    </main>
  )
}

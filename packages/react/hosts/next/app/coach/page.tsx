import { connection } from 'next/server'
import { Game } from './Game'

// Rendered for each request, so that its scripts get the policy's nonce.
export default async function Page() {
  await connection()
  return <Game />
}

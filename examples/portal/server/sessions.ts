import { hash, randomBytes } from 'node:crypto'
import type { Account } from './accounts.js'
import type { Sql } from './database.js'

/** How long a sign-in lasts: 30 days. */
export const SESSION_MS = 30 * 24 * 60 * 60 * 1000

// Only hashes are stored, so a copy of the database signs no one in.
const hashOf = (token: string): Buffer => hash('sha256', token, 'buffer')

/** Signs an account in, and returns the token for its cookie. */
export async function startSession(sql: Sql, account: Account): Promise<string> {
  const token = randomBytes(32).toString('base64url')
  await sql.query('delete from sessions where expires < now()')
  await sql.query('insert into sessions (token_hash, account, expires) values ($1, $2, $3)', [
    hashOf(token),
    account.id,
    new Date(Date.now() + SESSION_MS),
  ])
  return token
}

/** Whom a token signs in, if anyone. */
export async function accountOf(sql: Sql, token: string): Promise<Account | null> {
  const { rows } = await sql.query<Account>(
    `select id, name from sessions join accounts on id = account
     where token_hash = $1 and expires > now()`,
    [hashOf(token)],
  )
  return rows[0] ?? null
}

/** Makes a token worthless. */
export async function endSession(sql: Sql, token: string): Promise<void> {
  await sql.query('delete from sessions where token_hash = $1', [hashOf(token)])
}

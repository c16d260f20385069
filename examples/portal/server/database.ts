import { mkdirSync } from 'node:fs'
import { PGlite } from '@electric-sql/pglite'
import pg from 'pg'

/** Whatever runs SQL: a database, or one of its transactions. */
export interface Sql {
  query<Row>(text: string, values?: unknown[]): Promise<{ rows: Row[] }>
}

/** What the portal needs of PGlite or PostgreSQL. */
export interface Database extends Sql {
  /** Commits all of the work, or none if it throws. */
  transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T>
  close(): Promise<void>
}

const TABLES = [
  `create table if not exists accounts (
    id uuid primary key default gen_random_uuid(),
    name text not null,
    name_key text not null unique,
    password_hash text not null
  )`,
  `create table if not exists sessions (
    token_hash bytea primary key,
    account uuid not null references accounts on delete cascade,
    expires timestamptz not null
  )`,
  // An id can be too long for an index, so its hash is the key. `jsonb` would refuse "\u0000".
  `create table if not exists documents (
    account uuid not null references accounts on delete cascade,
    id_hash bytea not null,
    change bigint not null,
    body text not null,
    primary key (account, id_hash),
    unique (account, change)
  )`,
]

/** Opens PostgreSQL at `url`, or else PGlite in `folder` or in memory, and makes any missing table. */
export async function openDatabase(url?: string, folder?: string): Promise<Database> {
  const database = url ? openPostgres(url) : openPglite(folder)
  for (const table of TABLES) await database.query(table)
  return database
}

function openPglite(folder: string | undefined): Database {
  if (folder) mkdirSync(folder, { recursive: true, mode: 0o700 })
  return new PGlite(folder)
}

function openPostgres(connectionString: string): Database {
  const pool = new pg.Pool({ connectionString })
  // An error event that nothing hears ends the process. The pool replaces a lost connection.
  pool.on('connect', (client) => client.on('error', console.error)).on('error', () => {})
  return {
    query: (pool as Sql).query.bind(pool),
    close: () => pool.end(),
    async transaction(work) {
      const client = await pool.connect()
      try {
        await client.query('begin')
        const result = await work(client)
        await client.query('commit')
        return result
      } catch (error) {
        await client.query('rollback')
        throw error
      } finally {
        client.release()
      }
    },
  }
}

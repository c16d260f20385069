import { hash } from 'node:crypto'
import {
  checkDocuments,
  documentLimits,
  mergeDocument,
  type LinesDocument,
} from '@lines/core/profile'
import type { Database, Sql } from './database.js'
import { Refusal } from './refusal.js'

const PAGE_COUNT = 200
const PAGE_BYTES = 2_000_000
// Room for tens of thousands of games. A row counts for more than its text, as it does on the disk.
const ACCOUNT_BYTES = 100_000_000
const ROW_BYTES = 200
// Of the stored documents that one push merges with, in characters. A profile splits a push that is refused.
const MERGE_LENGTH = 2 * documentLimits.batchLength

/** A page of an account's documents that changed after a cursor, and the cursor to go on from. */
export async function pull(
  sql: Sql,
  account: string,
  after: string,
): Promise<{ documents: LinesDocument[]; cursor: string }> {
  const { rows } = await sql.query<{ body: string; cursor: string }>(
    `select body, change::text as cursor from (
       select body, change, sum(octet_length(body)) over (order by change) as bytes
       from documents where account = $1 and change > $2 order by change limit $3
     ) as page
     where bytes - octet_length(body) < $4 order by change`,
    [account, after, PAGE_COUNT, PAGE_BYTES],
  )
  return {
    documents: rows.map(({ body }) => JSON.parse(body) as LinesDocument),
    cursor: rows.at(-1)?.cursor ?? after,
  }
}

/** Checks documents and merges them into an account's. If it refuses one, it stores none. */
export async function push(
  database: Database,
  account: string,
  values: unknown[],
  room = ACCOUNT_BYTES,
): Promise<void> {
  const checked = checkDocuments(values)
  if (!checked.ok)
    throw new Refusal(checked.code === 'too-large' ? 413 : 422, checked.code, checked.message)
  await database.transaction(async (sql) => {
    // An account's pushes take turns. So none overwrites another's merge, and changes commit in the
    // order of their numbers: with a sequence, a cursor could pass one that had yet to commit.
    await sql.query('select from accounts where id = $1 for no key update', [account])
    let merged = 0
    for (const document of checked.documents) {
      merged += await store(sql, account, document)
      if (merged > MERGE_LENGTH)
        throw new Refusal(413, 'too-large', 'These documents are large. Send fewer at once.')
    }
    if ((await bytesOf(sql, account)) > room)
      throw new Refusal(413, 'too-large', `An account may hold at most ${room} bytes.`)
  })
}

/** Merges a document in, and returns the length of the one that was there. */
async function store(sql: Sql, account: string, incoming: LinesDocument): Promise<number> {
  const key = [account, hash('sha256', incoming.id, 'buffer')]
  const { rows } = await sql.query<{ body: string }>(
    'select body from documents where account = $1 and id_hash = $2',
    key,
  )
  const stored = rows[0] && (JSON.parse(rows[0].body) as LinesDocument)
  const merged = mergeDocument(stored, incoming)
  if (merged !== stored)
    await sql.query(
      `insert into documents (account, id_hash, body, change)
     values ($1, $2, $3, (select coalesce(max(change), 0) + 1 from documents where account = $1))
     on conflict (account, id_hash) do update set body = excluded.body, change = excluded.change`,
      [...key, JSON.stringify(merged)],
    )
  return rows[0]?.body.length ?? 0
}

async function bytesOf(sql: Sql, account: string): Promise<number> {
  const { rows } = await sql.query<{ bytes: number }>(
    'select coalesce(sum(octet_length(body) + $2), 0)::float8 as bytes from documents where account = $1',
    [account, ROW_BYTES],
  )
  return rows[0]!.bytes
}

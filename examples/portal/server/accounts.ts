import type { Sql } from './database.js'
import { hashPassword, isPassword } from './passwords.js'
import { Refusal } from './refusal.js'

/** A person who has signed up. */
export interface Account {
  id: string
  name: string
}

/** What a person signs up or signs in with. */
export interface Credentials {
  name: string
  password: string
}

// Folded here, because the database's `lower` depends on its locale.
const keyOf = (name: string): string => name.normalize('NFKC').toLowerCase()

/** Creates an account, unless its name is taken. */
export async function createAccount(sql: Sql, { name, password }: Credentials): Promise<Account> {
  const { rows } = await sql.query<Account>(
    `insert into accounts (name, name_key, password_hash) values ($1, $2, $3)
     on conflict (name_key) do nothing returning id, name`,
    [name, keyOf(name), await hashPassword(password)],
  )
  if (!rows[0]) throw new Refusal(409, 'name-taken', 'That name is taken. Choose another.')
  return rows[0]
}

/** The account with this name, if the password is its own. */
export async function findAccount(sql: Sql, { name, password }: Credentials): Promise<Account> {
  const { rows } = await sql.query<Account & { hash: string }>(
    'select id, name, password_hash as hash from accounts where name_key = $1',
    [keyOf(name)],
  )
  const [found] = rows
  if (!found || !(await isPassword(password, found.hash)))
    throw new Refusal(401, 'wrong-password', 'The name or the password is wrong.')
  return { id: found.id, name: found.name }
}

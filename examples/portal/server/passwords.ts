import { randomBytes, scrypt, timingSafeEqual, type ScryptOptions } from 'node:crypto'
import { promisify } from 'node:util'

const derive = promisify<string, string, number, ScryptOptions, Buffer>(scrypt)

// Each hash takes 32 MiB. It names its own cost, so raising this locks no one out.
const COST = [2 ** 15, 8, 3].join()

/** What to store in place of a password: `scrypt:N,r,p:salt:key`. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex')
  return ['scrypt', COST, salt, (await keyOf(password, COST, salt)).toString('hex')].join(':')
}

/** Whether a password is the one behind a hash. */
export async function isPassword(password: string, hash: string): Promise<boolean> {
  const [, cost, salt, key] = hash.split(':') as [string, string, string, string]
  return timingSafeEqual(await keyOf(password, cost, salt), Buffer.from(key, 'hex'))
}

function keyOf(password: string, cost: string, salt: string): Promise<Buffer> {
  const [N, r, p] = cost.split(',').map(Number) as [number, number, number]
  // Two keyboards may spell one accented letter differently.
  return derive(password.normalize('NFKC'), salt, 32, { N, r, p, maxmem: 256 * N * r })
}

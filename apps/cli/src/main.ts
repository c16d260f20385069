#!/usr/bin/env node
import { readFileSync } from 'node:fs'
import { auto } from './commands/auto.js'
import { review } from './commands/review.js'
import { show } from './commands/show.js'
import { solve } from './commands/solve.js'
import { verify } from './commands/verify.js'
import { help } from './help.js'
import { complain, outputFailure, reasonOf, UsageError, watchOutput } from './output.js'

const commands = new Map<string, (args: string[]) => number | Promise<number>>([
  // Loaded only to play: its libraries listen for signals, which would keep Ctrl+C from a search.
  ['play', async (args) => (await import('./commands/play.js')).play(args)],
  ['verify', verify],
  ['show', show],
  ['auto', auto],
  ['review', review],
  ['solve', solve],
])

async function run([name, ...args]: string[]): Promise<number> {
  if (name === 'help' || [name, ...args].some((arg) => arg === '--help' || arg === '-h'))
    console.log(help)
  else if (name === '--version' || name === '-v') console.log(version())
  else {
    const command = commands.get(name ?? '')
    if (!command)
      throw new UsageError(
        name ? `There is no command "${name}".` : 'Name a command, such as "lines play".',
      )
    return command(args)
  }
  return 0
}

function version(): string {
  const manifest = readFileSync(new URL('../package.json', import.meta.url), 'utf8')
  return (JSON.parse(manifest) as { version: string }).version
}

watchOutput()
try {
  process.exitCode = await run(process.argv.slice(2))
} catch (error) {
  complain((error as Error).message)
  if (error instanceof UsageError) console.error('See "lines --help".')
  process.exitCode = error instanceof UsageError ? 2 : 1
}

// A reader such as `head` may leave early, which is no fault.
const failure = await outputFailure()
if (failure && failure.code !== 'EPIPE') {
  complain(`The output could not be written: ${reasonOf(failure)}`)
  process.exitCode ||= 1
}

import { emitKeypressEvents, type Key } from 'node:readline'

/** The terminal, taken over. */
export interface Screen {
  draw: (lines: string[]) => void
  /** Gives the terminal back as it was. */
  close: () => void
}

// The other screen, no cursor and no wrapping; and the reverse.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l'
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l'

/** The terminal's size. A serial line or a new container reports 0×0, and gets the classic 80×24. */
export function screenSize(): { columns: number; rows: number } {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 }
}

/** Takes over the terminal until `close`, a crash or an exit. On a signal, the caller must close it. */
export function openScreen(onKey: (key: Key) => void, redraw: () => void): Screen {
  const { stdin, stdout } = process
  const listeners: [NodeJS.EventEmitter, string, (...args: never[]) => void][] = [
    [stdin, 'keypress', onKeypress],
    [stdout, 'resize', redraw],
    [process, 'exit', close],
    [process, 'uncaughtExceptionMonitor', close],
    [process, 'SIGCONT', resume],
  ]

  function take(taken: boolean): void {
    stdin.setRawMode(taken)
    stdout.write(taken ? ENTER : LEAVE)
  }
  function resume(): void {
    take(true)
    redraw()
  }
  function close(): void {
    for (const [emitter, name, listener] of listeners) emitter.off(name, listener as () => void)
    take(false)
    stdin.pause()
  }
  function onKeypress(_: string, key: Key): void {
    // In raw mode the terminal sends these as keys, not as signals.
    if (key.ctrl && key.name === 'c') process.emit('SIGINT', 'SIGINT')
    else if (key.ctrl && key.name === 'z' && process.platform !== 'win32') {
      take(false)
      process.kill(0, 'SIGTSTP')
    } else onKey(key)
  }

  emitKeypressEvents(stdin)
  // A terminal that has hung up fails every call, and there is nobody left to tell.
  stdin.on('error', () => undefined)
  for (const [emitter, name, listener] of listeners) emitter.on(name, listener as () => void)
  take(true)
  return {
    close,
    draw: (lines) =>
      stdout.write(`\x1b[H${lines.slice(0, screenSize().rows).join('\x1b[K\n')}\x1b[J`),
  }
}

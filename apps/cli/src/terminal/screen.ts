import { readKeys } from './keys.js'

/** The terminal, taken over. */
export interface Screen {
  /** Does nothing while the terminal is given back. */
  draw: (lines: string[]) => void
  /** Gives the terminal back as it was. The caller must do so however the process ends. */
  close: () => void
}

/** What a screen tells its owner. */
export interface ScreenEvents {
  onKey: (name: string) => void
  onResize: () => void
  /** The process is about to stop, as for Ctrl+Z. */
  onHide: () => void
  /** The terminal is ours again after a stop, and is blank. */
  onShow: () => void
  /** No more keys can come. */
  onEnd: () => void
}

// The other screen, no cursor, no wrapping and marks around a paste; and the reverse.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h'
const LEAVE = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l'

// A shell kills a stopped job by waking it with the signal pending. That must be heard before we
// ask for the terminal, because asking from the background stops the process again.
const WAKING_MS = 50

/** The terminal's size. A serial line or a new container reports 0×0, and gets the classic 80×24. */
export function screenSize(): { columns: number; rows: number } {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 }
}

/** Takes over the terminal until `close`, except while the process is stopped. */
export function openScreen({ onKey, onResize, onHide, onShow, onEnd }: ScreenEvents): Screen {
  const { stdin, stdout } = process
  const listeners: [NodeJS.EventEmitter, string, () => void][] = [
    [stdin, 'end', onEnd],
    [stdout, 'resize', onResize],
    [process, 'SIGTSTP', onStopSignal],
    [process, 'SIGCONT', wake],
  ]
  let isTaken = false
  let waking: NodeJS.Timeout | undefined

  function take(): void {
    stdin.setRawMode(true).resume()
    stdout.write(ENTER)
    isTaken = true
  }
  function giveBack(): void {
    if (!isTaken) return
    isTaken = false
    stdout.write(LEAVE)
    stdin.setRawMode(false).pause()
  }

  /** Stops a process, or with 0 our whole job. */
  function suspend(pid: number): void {
    onHide()
    giveBack()
    process.off('SIGTSTP', onStopSignal)
    process.kill(pid, 'SIGTSTP')
    // We have been continued, or there is no shell above us and the system ignored the signal.
    process.on('SIGTSTP', onStopSignal)
    wake()
  }
  function onStopSignal(): void {
    suspend(process.pid)
  }
  function wake(): void {
    clearTimeout(waking)
    waking = setTimeout(() => {
      // After SIGSTOP, Node still believes in a raw mode that the shell has undone.
      giveBack()
      take()
      // A stopped job is not told that its window was resized.
      process.emit('SIGWINCH', 'SIGWINCH')
      onShow()
    }, WAKING_MS)
  }

  const stopReading = readKeys(stdin, (name) => {
    // In raw mode the terminal sends these as keys, not as signals.
    if (name === 'ctrl+c') process.emit('SIGINT', 'SIGINT')
    else if (name === 'ctrl+z' && process.platform !== 'win32') suspend(0)
    else if (isTaken) onKey(name)
  })
  // A terminal that has hung up fails every call, and there is nobody left to tell.
  stdin.on('error', () => undefined)
  for (const [emitter, name, listener] of listeners) emitter.on(name, listener)
  take()

  return {
    draw(lines) {
      // A line is wiped before it is written, since a wipe after a full one takes its last letter.
      if (isTaken) stdout.write(`\x1b[H${lines.map((line) => `\x1b[K${line}`).join('\n')}\x1b[J`)
    },
    close() {
      clearTimeout(waking)
      stopReading()
      for (const [emitter, name, listener] of listeners) emitter.off(name, listener)
      giveBack()
    },
  }
}

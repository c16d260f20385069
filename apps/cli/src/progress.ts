const WIDTH = 24

/** A line on standard error that shows how far some work is. It is silent without a terminal. */
export interface Progress {
  show: (share: number, text: string) => void
  /** Wipes the line, so that something else can be printed. */
  clear: () => void
}

/** Starts a progress bar. */
export function openProgress(): Progress {
  const { stderr } = process
  const visible = stderr.isTTY && process.env.TERM !== 'dumb'
  let shownAt = 0
  return {
    show(share, text) {
      if (!visible || Date.now() - shownAt < 100) return
      shownAt = Date.now()
      const bar = '█'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '░')
      stderr.write(`\r${`${bar} ${text}`.slice(0, (stderr.columns || 80) - 1)}\x1b[K`)
    },
    clear() {
      if (visible) stderr.write('\r\x1b[K')
    },
  }
}

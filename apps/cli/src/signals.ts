const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const

/**
 * Runs `lastStep` before a signal ends the process. A handled signal also waits for synchronous
 * work, so it cannot cut a save in two. Returns the function that stops listening.
 */
export function beforeFatalSignal(lastStep: () => void): () => void {
  function stop(): void {
    for (const signal of FATAL_SIGNALS) process.off(signal, die)
  }
  // With our handlers gone, the signal ends the process as the shell expects.
  function die(signal: NodeJS.Signals): void {
    stop()
    lastStep()
    process.kill(process.pid, signal)
  }
  for (const signal of FATAL_SIGNALS) process.on(signal, die)
  return stop
}

/** Whether storage threw because it has no room. */
export function isFull(error: unknown): boolean {
  return /quota/i.test(String(error))
}

/** What `work` returns, or `undefined` if it throws. */
export function unlessItFails<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

/** An answer, or a `TimeoutError` if it is late: some databases and servers never answer. */
export function within<T>(seconds: number, answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new DOMException('No answer.', 'TimeoutError'))
    const timer = setTimeout(giveUp, seconds * 1000)
    answer.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

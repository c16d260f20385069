/**
 * Calls a host's callback, if it gave a function. An error in it is thrown again from a timer, so
 * the page still reports it, while the board stays mounted and the next callback runs.
 */
export function callHost<Args extends unknown[]>(
  callback: ((...args: Args) => unknown) | null | false | undefined,
  ...args: Args
): void {
  try {
    if (typeof callback === 'function') callback(...args)
  } catch (error) {
    setTimeout(() => {
      throw error
    })
  }
}

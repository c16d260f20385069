// How long a player waits for an answer, by the browser's own Event Timing, on a slowed processor.

/** About a cheap phone, on a server's core. */
export const SLOWDOWN = 6

// The browser reports no interaction that is shorter, and rounds the others to 8 ms.
const SHORTEST = 16

const OBSERVE = `window.waits ??= (() => {
  const waits = []
  new PerformanceObserver((list) => waits.push(...list.getEntries().filter((entry) => entry.interactionId)))
    .observe({ type: 'event', durationThreshold: ${SHORTEST} })
  return waits
})()`

/**
 * Does something to a page, and gives the milliseconds from its slowest press, release or key to the
 * next paint. The page stays slow for `rest` milliseconds more, which must outlast that.
 */
export async function waitFor({ page, session }, act, rest = 400) {
  await page.evaluate(`(${OBSERVE}).length = 0`)
  // Slowing spins a core even while the page is idle, so only the page in hand is slowed.
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  await act()
  await page.waitForTimeout(rest)
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 })
  return page.evaluate(`Math.max(${SHORTEST}, ...waits.map(({ duration }) => duration))`)
}

/** The mean of the middle half. A median of rounded waits would move in steps of 8 ms. */
export function middleMean(values) {
  const quarter = values.length >> 2
  const middle = values.toSorted((a, b) => a - b).slice(quarter, values.length - quarter)
  return middle.reduce((sum, value) => sum + value) / middle.length
}

import type { Game } from '@lines/core'

/** The clock of a timed game. */
export interface Clock {
  /** Starts at the first move, stops while the game is over, and is reset by a new game. */
  follow: (before: Game, game: Game) => void
  /** The time left, rounded up. `undefined` if the rules set no limit. */
  secondsLeft: () => number | undefined
  stop: () => void
}

/** A clock that has not started. While it runs, `onTick` is called each time that a second is gone. */
export function createClock({ start }: Game, onTick: () => void): Clock {
  const { seconds } = start.rules
  let used = 0
  let started = false
  let runningSince: number | undefined
  let timer: NodeJS.Timeout | undefined

  const elapsed = (): number =>
    used + (runningSince === undefined ? 0 : performance.now() - runningSince)

  function stop(): void {
    clearTimeout(timer)
    used = elapsed()
    runningSince = undefined
  }

  function waitForNextSecond(): void {
    timer = setTimeout(
      () => {
        waitForNextSecond()
        onTick()
      },
      1000 - (elapsed() % 1000),
    )
  }

  return {
    stop,
    secondsLeft: () => seconds && Math.max(0, Math.ceil(seconds - elapsed() / 1000)),
    follow(before, game) {
      stop()
      if (game.start !== before.start) {
        used = 0
        started = false
      } else if (game.position.turn > before.position.turn) started = true
      if (!seconds || !started || game.position.over) return
      runningSince = performance.now()
      waitForNextSecond()
    },
  }
}

import type { Game } from '@lines/core'
import type { Save } from '../saves/save.js'

/** The clock of a timed game. */
export interface Clock {
  /** Starts at the first move, stops while the game is over, and is reset by a new game. */
  follow: (game: Game) => void
  /** The time left, rounded up. `undefined` if the rules set no limit. */
  secondsLeft: () => number | undefined
  /** The time used, to be saved. `undefined` until the clock has started. */
  msUsed: () => number | undefined
  /** Stops it until the next `follow`, and says whether it was running. */
  stop: () => boolean
}

/** A clock that is stopped where a save left it. While it runs, it calls `onTick` as each second goes. */
export function createClock(save: Save, onTick: () => void): Clock {
  const { seconds } = save.game.start.rules
  let followed = save.game
  let used = save.msUsed
  let runningSince: number | undefined
  let timer: NodeJS.Timeout | undefined

  const elapsed = (): number =>
    (used ?? 0) + (runningSince === undefined ? 0 : performance.now() - runningSince)

  function stop(): boolean {
    if (runningSince === undefined) return false
    clearTimeout(timer)
    used = elapsed()
    runningSince = undefined
    return true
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
    msUsed: () => (used === undefined ? undefined : Math.floor(elapsed())),
    follow(game) {
      stop()
      if (game.start !== followed.start) used = undefined
      else if (seconds && game.position.turn > followed.position.turn) used ??= 0
      followed = game
      if (used === undefined || game.position.over) return
      runningSince = performance.now()
      waitForNextSecond()
    },
  }
}

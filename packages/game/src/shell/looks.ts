import type { Rules } from '@lines/core'
import { groupSize } from '@lines/core/kernel'
import type { LinesLooks } from '@lines/react'
import { useGame } from './context.js'
import { soundsOf } from './sounds.js'
import { vibrate } from './vibration.js'

/** The props that give any board the game's looks, language, sounds and vibration. With its `rules`, a big clear has a flourish. */
export function useLooks(rules?: Rules, isWon = false): LinesLooks {
  const game = useGame()
  const { visit, looks, words, paused, settings } = game
  const onPlayback: LinesLooks['onPlayback'] = (event) => {
    if (settings.vibration) vibrate(event, looks)
    // A win has its fanfare in place of the falling tune of an ending.
    if (!(isWon && event.type === 'over')) visit.once(soundsOf).play(event)
  }
  const onClear: LinesLooks['onClear'] = (clear) => {
    if (rules && clear.cells.length > groupSize(rules) && looks.motion !== 'none')
      import('./flourish.js').then(
        ({ flourish }) => flourish(clear, rules, game),
        // The board's own effect has played.
        () => undefined,
      )
  }
  return { ...looks, paused, messages: words.board, onPlayback, onClear }
}

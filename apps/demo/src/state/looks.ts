import type { LinesLooks } from '@lines/react'
import { useWords } from './words.js'
import { useSettings } from './settings.js'
import { sounds } from './sounds.js'

/** The props that give any board the player's settings, language and sounds. */
export function useLooks(isWon = false): LinesLooks {
  const { theme, symbols, motion, speed } = useSettings()
  // A win has its fanfare in place of the falling tune of an ending.
  const onPlayback: LinesLooks['onPlayback'] = (event) => {
    if (!(isWon && event.type === 'over')) sounds.play(event)
  }
  return { theme, symbols, motion, speed, messages: useWords().board, onPlayback }
}

/** Gives the page the theme and motion of the settings. */
export function applyPageLooks(): void {
  const { theme, motion } = useSettings.getState()
  Object.assign(document.documentElement.dataset, { theme, motion })
  const { backgroundColor } = getComputedStyle(document.body)
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', backgroundColor)
}

import { create } from 'zustand'
import { mergeProgress, progressIn, type Progress } from '../model/progress.js'
import { browserStorage, readStored, writeStored } from '../platform/storage.js'
import { notifyOnce } from './notices.js'

const KEY = 'lines:progress'

const storedProgress = (): Progress => progressIn(readStored(browserStorage, KEY))

/** What the player has solved and earned, in this tab or any other. */
export const useProgress = create<Progress>(storedProgress)

/** Adds to the progress, and stores it. Nothing is ever taken away. */
export function addProgress(more: Partial<Progress>): void {
  const progress = mergeProgress(mergeProgress(useProgress.getState(), storedProgress()), more)
  useProgress.setState(progress)
  const failure = writeStored(browserStorage, KEY, progress)
  if (failure) notifyOnce(failure)
}

// Wired here and not in `main`, because this module loads only with the pages that need it.
addEventListener('storage', ({ key }) => {
  if (key === KEY) useProgress.setState(mergeProgress(useProgress.getState(), storedProgress()))
})

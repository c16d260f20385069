import { create } from 'zustand'
import { defaults, settingsIn, type Settings } from '../model/settings.js'
import { browserStorage, readStored, writeStored } from '../platform/storage.js'
import { notifyOnce } from './notices.js'

const KEY = 'lines:settings'

const storedSettings = (): Partial<Settings> => settingsIn(readStored(browserStorage, KEY))

/** The settings in use. */
export const useSettings = create<Settings>(() => ({ ...defaults, ...storedSettings() }))

/** Changes settings, and stores them. */
export function changeSettings(changes: Partial<Settings>): void {
  useSettings.setState(changes)
  const failure = writeStored(browserStorage, KEY, changes)
  if (failure) notifyOnce(failure)
}

/** Takes on what another tab has changed. */
export function followSettings({ key }: StorageEvent): void {
  if (key === KEY) useSettings.setState(storedSettings())
}

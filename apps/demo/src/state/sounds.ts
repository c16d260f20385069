import { createSounds } from '@lines/react/sound'
import { useSettings } from './settings.js'

/** The sounds, which follow the player's setting. */
export const sounds = createSounds({ volume: () => (useSettings.getState().sound ? 1 : 0) })

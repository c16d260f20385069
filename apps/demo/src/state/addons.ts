// Sound and the coach, tied to the demo's settings and notices.
import { createCoachClient } from '../addons/coach/client.js'
import { createSounds } from '../addons/sound/sounds.js'
import { notify } from './notices.js'
import { useSettings } from './settings.js'

/** The sounds, which follow the player's setting. */
export const sounds = createSounds({ isOn: () => useSettings.getState().sound })

/** The coach. */
export const coach = createCoachClient({
  onError: () => notify({ text: (words) => words.coachFailed }),
})

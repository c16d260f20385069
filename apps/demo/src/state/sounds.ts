import type { Sounds } from '@lines/react/sound'
import { useSettings } from './settings.js'

/** The sounds, which follow the player's setting. They load with the first one that is played. */
export const sounds: Pick<Sounds, 'play' | 'fanfare'> = {
  play: (event) => withSounds((loaded) => loaded.play(event)),
  fanfare: () => withSounds((loaded) => loaded.fanfare()),
}

let loaded: Sounds | undefined

function withSounds(play: (sounds: Sounds) => void): void {
  // The opening balls land before any gesture, when a browser allows no sound.
  if (!useSettings.getState().sound || navigator.userActivation?.hasBeenActive === false) return
  if (loaded) return play(loaded)
  import('@lines/react/sound').then(
    ({ createSounds }) => play((loaded ??= createSounds())),
    // Play goes on in silence, and the next sound tries again.
    () => undefined,
  )
}

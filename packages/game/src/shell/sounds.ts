import type { Sounds } from '@lines/react/sound'
import type { Visit } from './visit.js'

/** A visit's sounds, which follow the player's setting. They load with the first one that is played. */
export function soundsOf({ settings }: Visit): Sounds {
  let loaded: Sounds | undefined

  function withSounds(play: (sounds: Sounds) => void): void {
    // The opening balls land before any gesture, when a browser allows no sound.
    if (!settings().sound || navigator.userActivation?.hasBeenActive === false) return
    if (loaded) return play(loaded)
    import('@lines/react/sound').then(
      ({ createSounds }) => play((loaded ??= createSounds())),
      // Play goes on in silence, and the next sound tries again.
      () => undefined,
    )
  }

  return {
    play: (event) => withSounds((sounds) => sounds.play(event)),
    fanfare: () => withSounds((sounds) => sounds.fanfare()),
    close: () => loaded?.close(),
  }
}

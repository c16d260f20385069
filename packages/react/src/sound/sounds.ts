import { callHost } from '../callbacks.js'
import type { LinesPlaybackEvent } from '../looks.js'
import { shownIn } from '../shownIn.js'
import { fanfare, notesOf, type Note } from './notes.js'

/** The sounds of a game, made with the Web Audio API. */
export interface Sounds {
  /** Plays the sound of what a board is showing. Pass it as `onPlayback`. */
  readonly play: (event: LinesPlaybackEvent) => void
  /** Plays a flourish, such as for a new best. */
  readonly fanfare: () => void
  /** Falls silent at once, and lets go of the audio device. The next sound takes it again. */
  readonly close: () => void
}

/** How loud the sounds are, and who is told if there can be none. */
export interface SoundsOptions {
  /**
   * From 0, which is silent, to 1. A function is asked before each sound, so it can follow a setting.
   * @default 1
   */
  volume?: number | (() => number) | undefined
  /** Called if the browser can make no sound: once, and again only after `close`. Play goes on. */
  onError?: ((error: SoundsError) => void) | undefined
}

/** Why there is no sound. */
export interface SoundsError {
  readonly code: 'audio-unavailable'
  readonly message: string
}

// Any notes of a pentatonic scale sound well together, however quickly the player moves.
const SCALE = [0, 2, 4, 7, 9]

// Safari starts audio only inside one of these. A drag by touch makes no click.
const GESTURES = ['click', 'keydown', 'pointerup', 'touchend']

// A sound that waited more milliseconds than this for the device no longer matches the picture.
const LONGEST_WAIT = 250

// A running device drains a battery even in silence, and a host may mute by no longer calling `play`.
// In milliseconds: longer than any tune.
const SLEEP_AFTER = 5000

// A spawn may repeat dozens of times in a turn, and so many tunes at once would be a roar. In milliseconds.
const LEAST_SPAWN_GAP = 100

/** Creates the sounds. Nothing touches the browser until the first one, so a server may call this. */
export function createSounds({ volume = 1, onError }: SoundsOptions = {}): Sounds {
  let audio: AudioContext | undefined
  // The document of the board that was last heard, for as long as the device is held.
  let page: Document | undefined
  let hasFailed = false
  let sleepTimer: ReturnType<typeof setTimeout> | undefined
  let waiting: { play: () => void; since: number } | undefined
  let spawnedAt = -Infinity

  function playEvent(event: LinesPlaybackEvent): void {
    const now = performance.now()
    if (event.type === 'spawn' && now - spawnedAt < LEAST_SPAWN_GAP) return
    spawnedAt = event.type === 'spawn' ? now : -Infinity
    playNotes(notesOf(event), shownIn.get(event))
  }

  function playNotes(notes: Note[], shown = page ?? document): void {
    const loudness = Math.min(1, typeof volume === 'function' ? volume() : volume)
    if (!(loudness > 0) || shown.hidden) return release()
    if (!notes.length || hasFailed) return
    // A browser allows no sound before the player has touched the page, and warns of each try.
    if (navigator.userActivation?.hasBeenActive === false) return
    try {
      audio ??= new AudioContext()
    } catch (error) {
      hasFailed = true
      const message = `This browser cannot play sound. ${String(error)}`
      return callHost(onError, { code: 'audio-unavailable', message })
    }
    leavePage()
    page = shown
    page.addEventListener('visibilitychange', release)
    sleepLater()
    const device = audio
    const play = (): void => notes.forEach((note) => playNote(device, note, loudness))
    if (device.state === 'running') return play()
    // A sleeping device would hoard every note and play them all when it woke, so only the latest waits.
    waiting = { play, since: performance.now() }
    for (const gesture of GESTURES) page.defaultView?.addEventListener(gesture, wake, true)
    wake()
  }

  function wake(): void {
    const device = audio
    device?.resume().then(
      () => {
        if (device !== audio) return
        if (waiting && performance.now() - waiting.since <= LONGEST_WAIT) waiting.play()
        stopWaiting()
        sleepLater()
      },
      // A phone call has the device, for example. The next sound asks for another.
      () => device === audio && release(),
    )
  }

  /** Suspends the device and does not close it, because Safari would want a gesture for the next. */
  function sleepLater(): void {
    clearTimeout(sleepTimer)
    sleepTimer = setTimeout(() => void audio?.suspend().catch(release), SLEEP_AFTER)
  }

  function stopWaiting(): void {
    waiting = undefined
    for (const gesture of GESTURES) page?.defaultView?.removeEventListener(gesture, wake, true)
  }

  function leavePage(): void {
    stopWaiting()
    page?.removeEventListener('visibilitychange', release)
    page = undefined
  }

  function release(): void {
    if (!audio) return
    leavePage()
    clearTimeout(sleepTimer)
    if (audio.state !== 'closed') void audio.close()
    audio = undefined
  }

  function close(): void {
    hasFailed = false
    release()
  }

  return {
    play: playEvent,
    fanfare: () => playNotes(fanfare),
    close,
  }
}

function playNote(audio: AudioContext, { step, at, length, volume }: Note, loudness: number): void {
  const semitones = 12 * Math.floor(step / 5) + SCALE.at(step % 5)!
  const start = audio.currentTime + at
  const tone = new OscillatorNode(audio, {
    type: 'triangle',
    frequency: 261.6 * 2 ** (semitones / 12),
  })
  const envelope = new GainNode(audio, { gain: 0 })
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume * loudness, start + 0.006)
    .exponentialRampToValueAtTime(0.001 * loudness, start + length)
  tone.connect(envelope).connect(audio.destination)
  tone.onended = () => envelope.disconnect()
  tone.start(start)
  tone.stop(start + length)
}

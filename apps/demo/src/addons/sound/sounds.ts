import type { LinesPlaybackEvent } from '@lines/react'
import { fanfare, notesOf, type Note } from './notes.js'

/** The sounds of a game, made with the Web Audio API. */
export interface Sounds {
  /** Readies the sound. Call it from a gesture: nothing is heard before the first. */
  wake: () => void
  /** Plays the sound of what a board is showing. Pass it as `onPlayback`. */
  playEvent: (event: LinesPlaybackEvent) => void
  /** Plays the flourish for a new best. */
  playFanfare: () => void
}

// Any notes of a pentatonic scale sound well together, however quickly the player moves.
const SCALE = [0, 2, 4, 7, 9]

/** Creates the sounds. They are silent whenever `isOn` says no. */
export function createSounds({ isOn }: { isOn: () => boolean }): Sounds {
  let audio: AudioContext | undefined

  function wake(): void {
    if (!isOn() || typeof AudioContext === 'undefined') return
    // Some events, such as a press of Escape, are no gesture to a browser.
    if (navigator.userActivation?.hasBeenActive === false) return
    audio ??= new AudioContext()
    // With no device to play on, the game is simply silent.
    if (audio.state !== 'running') audio.resume().catch(() => undefined)
  }

  function play(notes: Note[]): void {
    // A context that is not running would hoard its notes, and play them all when it woke.
    if (audio?.state !== 'running' || !isOn() || document.hidden) return
    for (const note of notes) playNote(audio, note)
  }

  return { wake, playEvent: (event) => play(notesOf(event)), playFanfare: () => play(fanfare) }
}

function playNote(audio: AudioContext, { step, at, length, volume }: Note): void {
  const semitones = 12 * Math.floor(step / 5) + SCALE.at(step % 5)!
  const start = audio.currentTime + at
  const tone = new OscillatorNode(audio, {
    type: 'triangle',
    frequency: 261.6 * 2 ** (semitones / 12),
  })
  const envelope = new GainNode(audio, { gain: 0 })
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.006)
    .exponentialRampToValueAtTime(0.001, start + length)
  tone.connect(envelope).connect(audio.destination)
  tone.onended = () => envelope.disconnect()
  tone.start(start)
  tone.stop(start + length)
}

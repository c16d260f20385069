import { colors } from '@lines/core'
import type { LinesPlaybackEvent } from '@lines/react'
import { useSettings } from '../../state/settings.js'

interface Note {
  /** Degrees of the scale above middle C. */
  step: number
  /** Seconds from now. */
  at: number
  length: number
  volume: number
}

// Any notes of a pentatonic scale sound well together, however quickly the player moves.
const SCALE = [0, 2, 4, 7, 9]

let audio: AudioContext | undefined

/** Readies the sound. Call it from a gesture: nothing is heard before the first. */
export function wakeSound(): void {
  if (!useSettings.getState().sound || typeof AudioContext === 'undefined') return
  // Some events, such as a press of Escape, are no gesture to a browser.
  if (navigator.userActivation?.hasBeenActive === false) return
  audio ??= new AudioContext()
  // With no device to play on, the game is simply silent.
  if (audio.state !== 'running') audio.resume().catch(() => undefined)
}

/** Plays the sound of what a board is showing. */
export function playEvent(event: LinesPlaybackEvent): void {
  playNotes(notesOf(event))
}

/** Plays the flourish for a new best. */
export function playFanfare(): void {
  playNotes(run([8, 10, 12, 13, 15], 0.09, 0.6, 0.09, 0.45))
}

function notesOf(event: LinesPlaybackEvent): Note[] {
  switch (event.type) {
    case 'select':
      return run([4 + colors.indexOf(event.color)], 0, 0.14, 0.09)
    case 'refuse':
      return run([-1, -2], 0.08, 0.14, 0.14)
    case 'move':
      return run([2, 3], 0.06, 0.08, 0.06)
    case 'spawn':
      return run(
        event.balls.slice(0, 3).map(({ color }) => 1 + colors.indexOf(color)),
        0.05,
        0.08,
        0.04,
      )
    case 'clear':
      return run(
        event.cells.slice(0, 9).map((_, i) => 5 + i),
        0.045,
        0.4,
        0.08,
      )
    case 'level':
      return run([5, 7, 8, 10], 0.1, 0.5, 0.09)
    case 'over':
      return run([4, 3, 2, -1], 0.16, 0.55, 0.1)
    default:
      return []
  }
}

function run(steps: number[], gap: number, length: number, volume: number, delay = 0): Note[] {
  return steps.map((step, i) => ({ step, at: delay + i * gap, length, volume }))
}

function playNotes(notes: Note[]): void {
  // A context that is not running would hoard its notes, and play them all when it woke.
  if (audio?.state !== 'running' || !useSettings.getState().sound || document.hidden) return
  for (const { step, at, length, volume } of notes) {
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
}

// A worker's script: it answers each message of options with the puzzle that they give.
import { generatePuzzle, type GenerateOptions } from './generate/index.js'
import type { Puzzle } from './puzzle.js'

// Declared here, so that the rest of the package compiles with no browser types.
declare const WorkerGlobalScope: unknown
declare const self: {
  onmessage: (event: { data: GenerateOptions }) => void
  postMessage: (puzzle: Puzzle) => void
}

if (typeof WorkerGlobalScope !== 'undefined')
  self.onmessage = ({ data }) => self.postMessage(generatePuzzle(data))

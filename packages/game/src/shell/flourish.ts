// Nothing on the first screen imports this, so it loads with the first big clear.
import type { Cell, Rules } from '@lines/core'
import { groupSize } from '@lines/core/kernel'
import type { LinesClear } from '@lines/react'
import { linesIn } from '../model/lines.js'
import type { GameSetting } from './context.js'

// At speed 1. The times in play/flourish.css are shares of it.
const LENGTH_MS = 1400

const MOST_SPARKS = 60

/** A place on the board, in hundredths of its width from its top left corner. */
type Place = { x: number; y: number }

/** Lights up a group that is larger than it had to be, and names it. The larger it is, the further it reaches. */
export function flourish(clear: LinesClear, rules: Rules, game: GameSetting): void {
  const { root, looks, words } = game
  const board = root.querySelector('.lg-board')
  const box = board?.getBoundingClientRect()
  if (!board || !box?.width) return

  const { cells, rects, color } = clear
  const share = (pixels: number): number => (100 * pixels) / box.width
  const placeOf = (cell: Cell): Place => {
    const { left, top, width, height } = rects[cells.indexOf(cell)]!
    return { x: share(left + width / 2 - box.left), y: share(top + height / 2 - box.top) }
  }
  const lines = linesIn(rules, cells).map((line) => line.cells)
  const crossing = cells.find((cell) => lines.filter((line) => line.includes(cell)).length > 1)
  const centre = crossing === undefined ? middleOf(cells.map(placeOf)) : placeOf(crossing)
  const power = Math.min(4, cells.length - groupSize(rules))
  const length = LENGTH_MS / (looks.speed! > 0 ? looks.speed! : 1)

  const stage = add(board, 'lg-flourish', { cell: share(rects[0]!.width), power, length })
  // As a ball, it learns its colour from the board's styles, whoever has set it.
  const lights = add(stage, 'lg-lights lines-ball', {})
  lights.dataset.ball = color
  for (const cell of cells) add(lights, 'lg-glow', placeOf(cell))
  for (const line of lines) add(lights, 'lg-beam', beamOf(placeOf(line[0]!), placeOf(line.at(-1)!)))
  for (let wave = 0; wave < power; wave++) add(lights, 'lg-wave', { ...centre, wave })
  for (let i = 0; i < Math.min(MOST_SPARKS, cells.length * (1 + power)); i++)
    // The golden angle spreads any number of them evenly.
    add(lights, 'lg-spark', { ...placeOf(cells[i % cells.length]!), turn: i * 137.5, far: i % 3 })

  // The points rise from the group, so its name keeps to the board's other half.
  const name = add(stage, 'lg-feat', { side: centre.y > share(box.height) / 2 ? 28 : 78 })
  const kind = crossing !== undefined ? 'cross' : lines.length ? 'line' : 'group'
  name.textContent = words.bigClear[kind](cells.length)
  // A screen reader has already heard how many balls cleared.
  stage.setAttribute('aria-hidden', 'true')
  setTimeout(() => stage.remove(), length)
}

/** Adds an element, with some numbers as CSS variables for its styles to place it by. */
function add(parent: Element, className: string, numbers: Record<string, number>): HTMLElement {
  const element = parent.appendChild(parent.ownerDocument.createElement('span'))
  element.className = className
  for (const [name, value] of Object.entries(numbers))
    element.style.setProperty(`--lg-${name}`, String(value))
  return element
}

function middleOf(places: Place[]): Place {
  const mean = (axis: keyof Place): number =>
    places.reduce((sum, place) => sum + place[axis], 0) / places.length
  return { x: mean('x'), y: mean('y') }
}

function beamOf(from: Place, to: Place): Place & { span: number; turn: number } {
  const [across, down] = [to.x - from.x, to.y - from.y]
  const turn = (Math.atan2(down, across) * 180) / Math.PI
  return { ...middleOf([from, to]), span: Math.hypot(across, down), turn }
}

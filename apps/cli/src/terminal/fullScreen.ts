import type { Key } from 'node:readline'
import type { Game, GameOptions } from '@lines/core'
import { pastLimit } from '../limit.js'
import { beforeFatalSignal } from '../signals.js'
import { press, type Table } from './controls.js'
import { framesOf, type Frame } from './frames.js'
import { openScreen, screenSize } from './screen.js'
import { drawTable } from './view.js'

/**
 * Plays until the player quits, and returns the game as it then stands. If a signal ends play,
 * `onSignal` runs once the terminal is given back.
 */
export function playFullScreen(
  game: Game,
  start: GameOptions,
  save: (game: Game) => void,
  onSignal: () => void,
): Promise<Game> {
  let table: Table = {
    game,
    cursor: Math.max(0, game.position.board.findIndex(Boolean)),
    message: '',
  }
  let frames: Frame[] = []
  let timer: NodeJS.Timeout | undefined

  return new Promise((resolve) => {
    const stopListening = beforeFatalSignal(() => {
      screen.close()
      onSignal()
    })
    const screen = openScreen(onKey, draw)
    draw()

    function draw(): void {
      const { columns, rows } = screenSize()
      screen.draw(drawTable(table, frames[0], columns, rows))
    }

    function animate(rest: Frame[]): void {
      clearTimeout(timer)
      frames = rest
      draw()
      if (rest[0]) timer = setTimeout(() => animate(rest.slice(1)), rest[0].duration)
    }

    function onKey({ name = '', ctrl }: Key): void {
      if (name === 'q' || (ctrl && name === 'd')) {
        clearTimeout(timer)
        screen.close()
        stopListening()
        return resolve(table.game)
      }
      const before = table.game.position
      const next = press(table, name, start)
      const message = pastLimit(next.game)
      table = message ? { ...table, message } : next
      if (table.game.position === before) return draw()
      try {
        save(table.game)
      } catch (error) {
        table.message = (error as Error).message
      }
      animate(table.game.position.turn ? framesOf(before, table.game.events) : [])
    }
  })
}

import type { Key } from 'node:readline'
import { expire, type Game, type GameOptions } from '@lines/core'
import { pastLimit } from '../limit.js'
import { beforeFatalSignal } from '../signals.js'
import { createClock } from './clock.js'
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
    const clock = createClock(game, onTick)
    const screen = openScreen(onKey, draw)
    draw()

    function draw(): void {
      const { columns, rows } = screenSize()
      screen.draw(drawTable(table, frames[0], columns, rows, clock.secondsLeft()))
    }

    function animate(rest: Frame[]): void {
      clearTimeout(timer)
      frames = rest
      draw()
      if (rest[0]) timer = setTimeout(() => animate(rest.slice(1)), rest[0].duration)
    }

    function onTick(): void {
      if (clock.secondsLeft() === 0)
        show({ game: expire(table.game), cursor: table.cursor, message: '' })
      else draw()
    }

    function onKey({ name = '', ctrl }: Key): void {
      // After a suspension, a key may be heard before the tick that is overdue.
      if (clock.secondsLeft() === 0) onTick()
      if (name === 'q' || (ctrl && name === 'd')) {
        clearTimeout(timer)
        clock.stop()
        screen.close()
        stopListening()
        return resolve(table.game)
      }
      const next = press(table, name, start, clock.secondsLeft())
      const message = pastLimit(next.game)
      show(message ? { ...table, message } : next)
    }

    function show(next: Table): void {
      const before = table.game
      table = next
      if (table.game.position === before.position) return draw()
      clock.follow(before, table.game)
      try {
        save(table.game)
      } catch (error) {
        table.message = (error as Error).message
      }
      animate(table.game.position.turn ? framesOf(before.position, table.game.events) : [])
    }
  })
}

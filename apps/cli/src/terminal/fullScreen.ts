import { expire, type Game, type GameOptions } from '@lines/core'
import onExit from 'signal-exit'
import { pastLimit } from '../limit.js'
import type { Keeper } from '../saves/keeper.js'
import type { Save } from '../saves/save.js'
import { createClock } from './clock.js'
import { openTable, press, type Table } from './controls.js'
import { framesOf, type Frame } from './frames.js'
import { openScreen, screenSize } from './screen.js'
import { drawTable } from './view.js'

/** Plays until the player quits, and returns the game as it then stands. */
export function playFullScreen(
  first: Save,
  start: GameOptions,
  keep: Keeper['keep'],
): Promise<Game> {
  let table = openTable(first)
  let frames: Frame[] = []
  let timer: NodeJS.Timeout | undefined

  return new Promise((resolve) => {
    const clock = createClock(first, onTick)
    const screen = openScreen({ onKey, onResize: draw, onHide, onShow, onEnd: quit })
    const stopListening = onExit(quit)
    onShow()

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

    function save(): void {
      const news = keep({ game: table.game, msUsed: clock.msUsed() })
      if (news) table = { game: table.game, cursor: table.cursor, message: news }
    }

    /** Ends the game if its time has run out, and says whether it did. */
    function endIfLate(): boolean {
      if (clock.secondsLeft() !== 0 || table.game.position.over) return false
      show({ game: expire(table.game), cursor: table.cursor, message: '' })
      return true
    }

    function onTick(): void {
      if (endIfLate()) return
      // Saved each second, so that not even a process that is killed gets time back.
      keep({ game: table.game, msUsed: clock.msUsed() })
      draw()
    }

    function onShow(): void {
      clock.follow(table.game)
      if (!endIfLate()) draw()
    }

    function onHide(): void {
      endIfLate()
      if (clock.stop()) save()
    }

    function onKey(name: string): void {
      if (name === 'q' || name === 'ctrl+d') return quit()
      // A key may be heard before a tick that is overdue.
      endIfLate()
      const next = press(table, name, start, clock.secondsLeft())
      const message = pastLimit(next.game)
      show(message ? { ...table, message } : next)
    }

    function show(next: Table): void {
      const before = table.game
      table = next
      if (table.game.position === before.position) return draw()
      clock.follow(table.game)
      save()
      animate(table.game.position.turn ? framesOf(before.position, table.game.events) : [])
    }

    function quit(): void {
      stopListening()
      onHide()
      clearTimeout(timer)
      screen.close()
      resolve(table.game)
    }
  })
}

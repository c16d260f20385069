// A ball sets off before its turn is rendered, and before a server has answered.
import { createGame, formatCell, legalMoves, makeMove, pick, undo } from '@lines/core'
import { dice } from 'lines-testing/games'
import { cell, centre, click, elementIf, expect, maze, settled, show, test } from './host.js'

const drawn = (page) => page.evaluate(() => window.drawn())

/** Notes each roll as it starts: on which cell, when, and where its ball is at some moments of it. */
async function watchRolls(page, speed = 1) {
  await page.evaluate((speed) => {
    window.rolls = []
    const { animate } = Element.prototype
    Element.prototype.animate = function (keyframes, options) {
      const animation = animate.call(this, keyframes, options)
      if (!keyframes.translate) return animation
      const way = [0, 40, 120, 250, 290, 320].map((time) => {
        animation.currentTime = time / speed
        const { x, y } = this.getBoundingClientRect()
        return `${Math.round(x)},${Math.round(y)}`
      })
      const roll = { on: this.parentElement.dataset.cell, way }
      // Its start is set as soon as this returns.
      queueMicrotask(() => window.rolls.push({ ...roll, since: animation.startTime }))
      return animation
    }
  }, speed)
  return () => page.evaluate(() => window.rolls.splice(0))
}

/** Shows the maze on a board whose moves wait until a test calls `answer` or `fail` in the page. */
async function showControlled(page) {
  await page.evaluate(async (maze) => {
    const { createGame, makeMove, publicView } = window.core
    let game = createGame(maze)
    const give = await window.mountControlled(publicView(game), (move) => {
      return new Promise((resolve, reject) => {
        window.answer = () => resolve(give(publicView((game = makeMove(game, move)))))
        window.fail = reject
        if (window.failsAtOnce) reject()
      })
    })
  }, maze)
  await settled(page)
}

async function pickAtRest(page, name) {
  await click(page, name)
  await page.waitForFunction(() => !window.animations().length)
}

test('a click plays and saves the move, and rolls the ball before any cell changes @element', async ({
  page,
}) => {
  await show(page, { ...maze, storageKey: 'k' })
  await pickAtRest(page, 'a1')
  const seen = await page.evaluate(async () => {
    const before = window.drawn().join()
    await window.flushSync(() => window.all('[data-cell=c1]')[0].click())
    return {
      saved: window.lines.readLinesSave('k').games[0].game.position.turn,
      canUndo: !window.all('.lines-undo')[0].disabled,
      isAsBefore: window.drawn().join() === before,
      rolling: window.animations().map(({ effect }) => effect.target.parentElement.dataset.cell),
    }
  })
  expect(seen).toEqual({ saved: 1, canUndo: true, isAsBefore: true, rolling: ['a1'] })
  await expect(cell(page, 'c1')).toHaveAttribute('data-color', 'purple')
})

test('the turn takes the roll over with no jump @element', async ({ page }) => {
  await show(page, { ...maze, speed: 0.2 })
  await pickAtRest(page, 'a1')
  const rolls = await watchRolls(page, 0.2)
  await click(page, 'c1')
  await expect(cell(page, 'c1')).toHaveAttribute('data-color', 'purple')
  const [first, second] = await rolls()
  expect([first.on, second.on, second.way]).toEqual(['a1', 'c1', first.way])
  expect(Math.abs(second.since - first.since)).toBeLessThan(0.01)
})

test('a ball that is dropped on its target does not go back to roll there', async ({ page }) => {
  await show(page, { ...maze, speed: 0.2 })
  const target = await centre(cell(page, 'c1'))
  await cell(page, 'a1').dragTo(cell(page, 'c1'))
  const { x, y } = await centre(cell(page, 'c1').locator('.lines-piece'))
  expect([x, y]).toEqual([expect.closeTo(target.x, 0), expect.closeTo(target.y, 0)])
})

test('a ball waits for the server at its target, and does not roll again when it answers @element', async ({
  page,
}) => {
  await showControlled(page)
  await click(page, 'a1 c1')
  await expect(cell(page, 'c1')).toHaveAttribute('data-mark', 'waiting')
  await expect(page.locator('.lines-blocked')).toHaveText('Waiting for an answer…')
  const box = await cell(page, 'c1').boundingBox()
  const at = await page.evaluate(async () => {
    const arrived = new Promise((done) =>
      new MutationObserver(done).observe(window.all('[data-cell=c1]')[0], { attributes: true }),
    )
    window.answer()
    await arrived
    return window.all('[data-cell=c1] .lines-piece')[0].getBoundingClientRect().x
  })
  expect(at).toBeCloseTo(box.x, 0)
  expect(await drawn(page)).toEqual(makeMove(createGame(maze), { from: 0, to: 2 }).position.board)
})

test('a ball whose move fails at once still reaches its target, and rolls back from there @element', async ({
  page,
}) => {
  await showControlled(page)
  await page.evaluate(() => void (window.failsAtOnce = true))
  await pickAtRest(page, 'a1')
  const rolls = await watchRolls(page)
  await click(page, 'c1')
  await expect(page.locator('.lines-blocked')).toHaveText('That move was not played')
  await settled(page)
  const all = await rolls()
  const [there, back] = [all[0], all.at(-1)]
  expect([back.way[0], back.way.at(-1)]).toEqual([there.way.at(-1), there.way[0]])
  expect(back.since - there.since).toBeGreaterThan(295)
  expect(await drawn(page)).toEqual(createGame(maze).position.board)
})

/** Presses and drags with the real mouse, and waits for nothing but a pause that ends in any phase of a roll. */
async function handOn(page, roll) {
  const { x, y, width } = await cell(page, 'a1').boundingBox()
  const at = (cell) => [x + width * ((cell % 8) + 0.5), y + width * ((cell >> 3) + 0.5)]
  return {
    tap: (cell) => page.mouse.click(...at(cell)),
    async drag({ from, to }) {
      await page.mouse.move(...at(from))
      await page.mouse.down()
      await page.mouse.move(...at(to), { steps: 3 })
      await page.mouse.up()
    },
    pause: () => page.waitForTimeout([0, 0, 0, 0, 10, 25, 60, 150, 320][roll(9)]),
  }
}

for (const seed of [1, 2])
  test(`quick play from seed ${seed} loses no tap and plays no move twice${elementIf(seed === 1)}`, async ({
    page,
  }) => {
    const options = { seed: 'quick', rules: { spawn: 1 } }
    await page.setViewportSize({ width: 500, height: 900 })
    await show(page, { ...options, storageKey: 'k' })
    const roll = dice(seed)
    const { tap, drag, pause } = await handOn(page, roll)
    const undoButton = await centre(page.locator('.lines-undo'))
    let game = createGame(options)
    const anyMove = (moves = legalMoves(game.position)) => moves[roll(moves.length)]
    const taps = (cells) =>
      cells.reduce(
        (done, at) => done.then(() => ((game = pick(game, at)), tap(at))),
        Promise.resolve(),
      )

    const actions = {
      move: ({ from, to } = anyMove()) => taps(game.selected === from ? [to] : [from, to]),
      stray: () => taps([roll(64)]),
      drag: (move = anyMove()) => ((game = makeMove(game, move)), drag(move)),
      key({ from, to } = anyMove()) {
        const cells = game.selected === from ? [to] : [from, to]
        game = cells.reduce(pick, game)
        const press = (at) => cell(page, formatCell(game.position.rules, at)).press('Enter')
        return cells.reduce((done, at) => done.then(() => press(at)), Promise.resolve())
      },
      undo() {
        // Before the first move, that button may bring an earlier game back.
        if (game.position.turn)
          return ((game = undo(game)), page.mouse.click(undoButton.x, undoButton.y))
      },
      newGame: () => (
        (game = createGame(options)),
        page.evaluate(() => window.store.getState().newGame())
      ),
      remount() {
        game = pick(game, null)
        return page.evaluate(
          async (props) => {
            await window.root.unmount()
            await window.mount(props)
          },
          { ...options, storageKey: 'k' },
        )
      },
    }
    const shares = { move: 8, stray: 2, drag: 5, key: 2, undo: 3, newGame: 1, remount: 1 }
    const names = Object.entries(shares).flatMap(([name, share]) => Array(share).fill(name))
    const summary = ({ position, moves, selected }) => [position.turn, moves, selected]

    for (let burst = 0; burst < 12; burst++) {
      const done = []
      for (let i = 0; i < 8; i++) {
        done.push(names[roll(names.length)])
        await actions[done.at(-1)]()
        await pause()
      }
      const played = await page.evaluate(() => window.store.getState().game)
      expect(summary(played), done.join()).toEqual(summary(game))
      await expect.poll(() => drawn(page)).toEqual(game.position.board)
    }
  })

test('quick play on a server that is slow, fails and answers out of order plays no move twice @element', async ({
  page,
}) => {
  await page.setViewportSize({ width: 500, height: 900 })
  const options = { seed: 'quick', rules: { spawn: 1 } }
  await page.evaluate(async (options) => {
    const { createGame, makeMove, publicView } = window.core
    const table = (window.table = { game: createGame(options), sent: [], busy: 0 })
    let view = publicView(table.game)
    const after = (ms, run) => (table.busy++, setTimeout(() => (table.busy--, run()), ms))
    function onMove(move) {
      const { turn } = view.position
      const count = table.sent.push(move)
      return new Promise((resolve, reject) => {
        // It is given up, and yet arrives, after later ones.
        const isLate = count % 4 === 0
        if (isLate) after((count * 37) % 200, reject)
        after(isLate ? 900 : (count * 131) % 400, () => {
          if (turn === table.game.position.turn) table.game = makeMove(table.game, move)
          const answer = publicView(table.game)
          after((count * 71) % 300, () => {
            if (answer.position.turn >= view.position.turn) table.give((view = answer))
            resolve()
          })
        })
      })
    }
    table.mount = async () => void (table.give = await window.mountControlled(view, onMove))
    await table.mount()
  }, options)
  const roll = dice(3)
  const { tap, drag, pause } = await handOn(page, roll)
  const { rules } = createGame(options).position
  const made = []
  for (let step = 0; step < 70; step++) {
    const moves = legalMoves({ rules, board: await drawn(page) })
    const move = moves[roll(moves.length)]
    made.push(move)
    if (roll(3)) await tap(move.from).then(() => tap(move.to))
    else await drag(move)
    await pause()
    if (!roll(20))
      await page.evaluate(async () => (await window.root.unmount(), window.table.mount()))
  }

  const isQuiet = () =>
    !window.table.busy && !window.all('[data-animating], [data-mark=target]').length
  await page.mouse.move(0, 0)
  await page.waitForFunction(isQuiet)
  const { game, sent } = await page.evaluate(() => ({
    game: window.table.game,
    sent: window.table.sent,
  }))
  expect(await drawn(page)).toEqual(game.position.board)
  expect(game.moves.length).toBeGreaterThan(3)
  // A move ends on the cell that was pressed, so each that was sent must have a press of its own.
  let next = 0
  const pressed = made.flatMap(({ from, to }) => [from, to])
  for (const { to } of sent) expect((next = pressed.indexOf(to, next) + 1)).toBeGreaterThan(0)
})

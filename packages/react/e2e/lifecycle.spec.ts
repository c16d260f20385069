import {
  cell,
  click,
  elementIf,
  expect,
  maze,
  recordAnimations,
  settled,
  show,
  test,
  trackTimers,
} from './host.js'

test('after 200 quick picks, undos and restarts, the screen is the position @element', async ({
  page,
}) => {
  await show(page, { seed: 1 })
  const expected = await page.evaluate(async () => {
    const { createGame, pick, undo, legalMoves } = window.core
    const cells = window.all('[data-cell]')
    let game = createGame({ seed: 1 })
    for (let i = 1; i <= 200; i++) {
      const [undoButton] = window.all('.lines-undo')
      const [restart] = window.all('.lines-new-game')
      const moves = legalMoves(game.position)
      const { from, to } = moves[(i * 7919) % moves.length]
      const at = game.selected === null ? from : to
      const [element, next] =
        i % 47 === 0
          ? [restart, createGame({ seed: 1 })]
          : i % 11 === 0
            ? [undoButton, undo(game)]
            : [cells[at], pick(game, at)]
      await window.flushSync(() => element.click())
      if (element === restart) window.all('.lines-confirm')[0].click()
      game = next
      await new Promise((done) => setTimeout(done, i % 20))
    }
    return game.position
  })
  await settled(page)
  expect(expected.turn).toBeGreaterThan(1)
  expect(await page.evaluate(() => window.drawn())).toEqual(expected.board)
  await expect(page.locator('[data-actor], [style*=":"]')).toHaveCount(0)
})

for (const action of ['newGame', 'undo', 'load', 'unmount'])
  test(`${action} from a callback, in each phase of a turn, stays, and nothing fires late${elementIf(['undo', 'unmount'].includes(action))}`, async ({
    page,
  }) => {
    // The first move spawns, the second clears, and the third ends a level.
    const phases = [
      ['onTurn', 0, 2],
      ['move', 0, 2],
      ['spawn', 0, 2],
      ['clear', 34, 44],
      ['level', 0, 2],
    ]
    for (const [phase, from, to] of phases) {
      const result = await page.evaluate(
        async ({ maze, action, phase, from, to }) => {
          let armed = false
          let acted
          const late = []
          const interrupted = new Promise((resolve) => (acted = resolve))
          const hear = (type) => {
            if (!armed || type !== phase) return
            armed = false
            if (action === 'unmount') queueMicrotask(() => root.unmount())
            else {
              const act = store.getState()[action]
              act(action === 'load' ? window.core.createGame({ seed: 9 }) : undefined)
            }
            acted(store.getState().game)
          }
          const { store, root } = await window.mount({
            ...maze,
            rules: { movesPerLevel: phase === 'level' ? 1 : 0 },
            onTurn: () => hear('onTurn'),
            onPlayback: (event) => (late.push(event), hear(event.type)),
          })
          armed = true
          store.getState().makeMove({ from, to })
          const game = await interrupted
          await new Promise((done) => setTimeout(done))
          late.length = 0
          await new Promise((done) => setTimeout(done, 750))
          const result = {
            stays: store.getState().game === game,
            late: late.filter((event) => action === 'unmount' || !game.events.includes(event)),
            drawn: window.drawn(),
            board: action === 'unmount' ? [] : game.position.board,
            animations: window.animations().length,
          }
          await root.unmount()
          return result
        },
        { maze, action, phase, from, to },
      )
      expect(result, phase).toMatchObject({
        stays: true,
        late: [],
        drawn: result.board,
        animations: 0,
      })
    }
  })

test('without frames, as in a hidden tab, state, save and callbacks complete @element', async ({
  page,
}) => {
  const session = await page.context().newCDPSession(page)
  await session.send('Animation.enable')
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 })
  const heard = await page.evaluate(async (maze) => {
    window.requestAnimationFrame = () => 0
    const heard = []
    let onSettled
    const hasSettled = new Promise((resolve) => (onSettled = resolve))
    const onTurn = () => heard.push(window.lines.readLinesSave('k').games[0].game.position.turn)
    await window.mount({
      ...maze,
      storageKey: 'k',
      onTurn,
      onSettled,
      onPlayback: ({ type }) => heard.push(type),
    })
    heard.length = 0
    window.store.getState().makeMove({ from: 34, to: 44 })
    await hasSettled
    return heard
  }, maze)
  expect(heard).toEqual([1, 'move', 'clear'])
  await settled(page)
})

test('100 mounts and unmounts in mid-animation leave no node, listener or timer @element', async ({
  page,
}) => {
  await trackTimers(page)
  const session = await page.context().newCDPSession(page)
  const cycle = async (times) => {
    await page.evaluate(
      async ({ maze, times }) => {
        for (let i = 0; i < times; i++) {
          const { store, root } = await window.mount({ ...maze, storageKey: 'k' })
          await window.flushSync(() => store.getState().makeMove({ from: 34, to: 44 }))
          await new Promise((done) => setTimeout(done, i % 10))
          await root.unmount()
          localStorage.clear()
        }
      },
      { maze, times },
    )
  }
  const count = async () => {
    await session.send('HeapProfiler.collectGarbage')
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters')
    return [
      nodes,
      jsEventListeners,
      await page.evaluate(() => window.timers.size + window.animations().length),
    ]
  }
  await cycle(2)
  await page.waitForTimeout(200)
  const before = await count()
  await cycle(100)
  await expect.poll(count).toEqual(before)
})

test('two boards in two roots animate apart @element', async ({ page }) => {
  await page.evaluate((maze) => {
    for (const id of ['a', 'b'])
      window.mount(
        { ...maze, id, speed: 0.3 },
        document.body.appendChild(document.createElement('div')),
      )
  }, maze)
  await settled(page)
  await click(page.locator('#a'), 'c5 e6')
  await click(page.locator('#b'), 'a1 c1')
  await expect(page.locator('#a .lines-ghost')).toHaveCount(5)
  await expect(page.locator('#b [data-animating]')).toHaveCount(1)
  await expect(page.locator('[data-stat=score] dd')).toHaveText(['5', '0'])
})

test('an idle tab follows another with the same key @element', async ({ page, context }) => {
  const other = await context.newPage()
  await other.goto('/')
  for (const tab of [page, other]) await show(tab, { ...maze, storageKey: 'k' })
  await click(page, 'a1 c1')
  await expect(cell(other, 'c1')).toHaveAttribute('data-color', 'purple')
})

test("all four animations play inside a host's own framer-motion", async ({ page }) => {
  const started = await recordAnimations(page)
  await page.evaluate((maze) => {
    const { h, framer } = window
    const wrap = (board) =>
      h(
        framer.LazyMotion,
        { strict: true, features: framer.domAnimation },
        h(framer.AnimatePresence, { initial: false }, h(framer.m.div, { key: 1 }, board)),
      )
    window.mount(maze, undefined, wrap)
  }, maze)
  await click(page, 'c5 e6')
  expect(await started()).toEqual(
    expect.arrayContaining([
      'lines-piece scale',
      'lines-piece transform',
      'lines-ghost translate',
      'lines-ghost opacity',
    ]),
  )
})

test('reduced motion, turned on in mid-game, leaves only fades @element', async ({ page }) => {
  await show(page)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.locator('[data-motion=reduced]').waitFor()
  const started = await recordAnimations(page)
  await click(page, 'c5 e6 a1 c1 c1')
  expect((await started()).sort()).toEqual([
    'lines-ghost opacity',
    'lines-piece opacity',
    'lines-points opacity',
  ])
  await expect(cell(page, 'c1')).toHaveAttribute('aria-selected', 'true')
})

for (const order of ['before', 'after'])
  test(`moved to another window ${order} its own is hidden, a board plays and runs out of time @element`, async ({
    page,
  }) => {
    await show(page, { ...maze, rules: { seconds: 600 } })
    await click(page, 'c5 e6')
    await settled(page)
    const opening = page.waitForEvent('popup')
    await page.evaluate((order) => {
      const popup = window.open()
      const css = [...document.styleSheets[0].cssRules].map(({ cssText }) => cssText).join('')
      popup.document.head.append(
        Object.assign(document.createElement('style'), { textContent: css }),
      )
      const move = () => popup.document.body.append(document.getElementById('host'))
      if (order === 'before') move()
      Object.defineProperty(document, 'visibilityState', { value: 'hidden' })
      document.dispatchEvent(new Event('visibilitychange'))
      if (order === 'after') move()
    }, order)
    const popup = await opening
    const time = popup.locator('[data-stat=time] dd')
    await expect(time).not.toHaveText(await time.textContent())

    // A hidden window's timers may come a minute late. These never come.
    await page.evaluate(() => void (window.setTimeout = () => 0))
    await click(popup, 'a1 c1')
    await expect(cell(popup, 'c1')).toHaveAttribute('data-color', 'purple')
    await settled(popup)
    await page.evaluate(() => {
      window.store.getState().load(window.store.getState().game, { secondsUsed: 598 })
    })
    await expect(popup.getByRole('group', { name: 'Time is up' })).toBeVisible()
    await popup.emulateMedia({ reducedMotion: 'reduce' })
    await popup.getByRole('button', { name: 'Play again' }).click()
    await expect(popup.locator('[data-motion=reduced]')).toHaveCount(1)
    await expect(time).toHaveText('10:00')
  })

import { createGame, encodeGame } from '@lines/core'
import { puzzles } from '@lines/puzzles'
import { exampleOf, steps } from '../../../packages/game/src/lesson/steps.js'
import { finishedGame } from '../../../packages/game/test/games.js'
import {
  button,
  expect,
  expectBoard,
  link,
  openMode,
  playAnyMove,
  playMoves,
  stat,
  test,
} from './demo.js'

const TURNS = Number(process.env.LEAK_TURNS ?? 300)
const GAMES = Number(process.env.LEAK_GAMES ?? 10)
const TOURS = Number(process.env.LEAK_TOURS ?? 4)

// A move in the history, with its share of the checkpoints and of the spare room in their lists.
const BYTES_PER_MOVE = 48

// The heap also holds compiled code and the browser's caches, which settle only slowly.
const HEAP_NOISE = 400_000

/** What is alive in the page at rest, after garbage collection. */
async function census(page) {
  await page.waitForFunction(
    () => !document.querySelector('[data-animating]') && !document.getAnimations().length,
  )
  // The longest sound must end before its nodes can go.
  await page.waitForTimeout(1500)
  const session = await page.context().newCDPSession(page)
  const evaluate = async (expression) =>
    (await session.send('Runtime.evaluate', { expression })).result
  async function instancesOf(name) {
    const { objectId } = await evaluate(`${name}.prototype`)
    const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: objectId })
    // Subclasses' prototypes match too. A context's destination is one node for good, but the
    // collector may drop its JavaScript wrapper, which would count as 0 now and 1 later.
    const functionDeclaration = `function () {
      return this.filter(
        (object) => !Object.hasOwn(object, 'constructor') && !(object instanceof AudioDestinationNode),
      ).length
    }`
    const { result } = await session.send('Runtime.callFunctionOn', {
      objectId: objects.objectId,
      functionDeclaration,
    })
    await session.send('Runtime.releaseObject', { objectId: objects.objectId })
    return result.value
  }
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage')
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters')
  // The balls on the board are no leak, however many there are just now.
  const balls = await evaluate(
    'document.querySelectorAll(".lines-piece, .lines-piece *, .lines-coming, .lines-coming *").length',
  )
  const counts = {
    nodes: nodes - balls.value,
    listeners: jsEventListeners,
    heap: (await session.send('Runtime.getHeapUsage')).usedSize,
    animations: await instancesOf('Animation'),
    audioNodes: await instancesOf('AudioNode'),
    audioContexts: await instancesOf('AudioContext'),
    workers: page.workers().length,
  }
  await session.detach()
  return counts
}

/** The kinds that grew by more than chance allows, with their counts. React keeps one earlier render, with a turn's worth of nodes. */
function leaksBetween(before, after, moves) {
  const allowed = {
    nodes: 30,
    listeners: 0,
    heap: HEAP_NOISE + BYTES_PER_MOVE * moves,
    animations: 5,
    audioNodes: 0,
    audioContexts: 0,
    workers: 0,
  }
  if (process.env.LEAK_TURNS) console.table({ before, after })
  const grown = Object.keys(allowed).filter((kind) => after[kind] - before[kind] > allowed[kind])
  return Object.fromEntries(grown.map((kind) => [kind, `${before[kind]} to ${after[kind]}`]))
}

/** On a busy machine the last sounds end late. A leak is what never goes. */
function expectNoLeak(page, before, moves) {
  return expect
    .poll(async () => leaksBetween(before, await census(page), moves), { timeout: 40_000 })
    .toEqual({})
}

/** Lets the coach play some more turns at full speed, in a new game if it should lose. */
async function autoplay(page, turns) {
  const turn = async () => Number((await stat(page, 'last').textContent()).replace(/\D/g, ''))
  for (let last = await turn(); turns > 0;) {
    if (await button(page, 'Play').count()) await button(page, 'Play').click()
    await page.waitForTimeout(1000)
    const now = await turn()
    turns -= now >= last ? now - last : now
    last = now
  }
  await pauseWithIdleCoach(page)
}

/** A pause in mid-thought stops the coach's worker. At normal speed it rests while its move is shown. */
async function pauseWithIdleCoach(page) {
  await page.getByLabel('Speed').selectOption('1')
  const toggle = await page.getByRole('button', { name: /^(Play|Pause)$/ }).elementHandle()
  await page.waitForFunction((toggle) => {
    const isShown = document.querySelector('[data-mark=hint]')
    if (isShown || document.querySelector('.lines-board[data-over]')) toggle.click()
    return isShown !== null
  }, toggle)
  await toggle.dispose()
  await button(page, 'Play').waitFor()
  await page.getByLabel('Speed').selectOption('16')
}

async function watchCoach(page) {
  await page.goto('./#/coach/lines98')
  await page.getByLabel('Speed').selectOption('16')
}

test(`nothing leaks over ${TURNS} animated turns of autoplay`, async ({ page }) => {
  test.setTimeout(90_000 + 200 * TURNS)
  await watchCoach(page)
  await autoplay(page, 150 + TURNS / 20)
  const before = await census(page)
  await autoplay(page, TURNS)
  await expectNoLeak(page, before, TURNS)
})

test(`nothing leaks over ${GAMES} new games, with sounds, hints and changes of mode`, async ({
  page,
}) => {
  test.setTimeout(90_000 + 5000 * GAMES)
  async function playGames(count) {
    for (let game = 0; game < count; game++) {
      await openMode(page, 'classic')
      await expect(page.getByRole('gridcell')).toHaveCount(81)
      await link(page, 'Standard').click()
      await expect(page.getByRole('gridcell')).toHaveCount(64)
      await button(page, 'Hint').click()
      await page.locator('[data-mark=hint]').click()
      await page.locator('[data-mark=target]').click()
      await playAnyMove(page)
      await button(page, 'New game').click()
      await button(page, 'Abandon').click()
    }
  }
  await page.goto('./')
  await playGames(5 + GAMES / 5)
  const before = await census(page)
  await playGames(GAMES)
  await expectNoLeak(page, before, 0)
})

test(`nothing leaks over ${TOURS} tours of a clock, Today, the Journey, a puzzle, Practice, the editor, the lesson, a review and a replay`, async ({
  page,
}) => {
  test.setTimeout(90_000 + 20_000 * TOURS)
  const word = encodeGame(finishedGame('leaks', 'lines98'))
  const { id, options, solution } = puzzles.find(({ solution }) => solution.length === 2)
  const go = (path) => page.evaluate((path) => void (location.hash = `#/${path}`), path)

  // Each view is left while it is at work.
  async function tour() {
    await go('blitz')
    await expect(stat(page, 'time')).toBeVisible()
    await playAnyMove(page)
    await button(page, 'New game').click()
    await button(page, 'Abandon').click()
    await playAnyMove(page)
    await button(page, 'Pause').click()
    await button(page, 'Resume').first().click()

    await go('today')
    await page.locator('.lg-streak-card').waitFor()
    await go('journey')
    await page.locator('.lg-stop a').first().click()
    await playAnyMove(page)
    await button(page, 'Undo').click()

    await go(`puzzle/${id}`)
    await expectBoard(page, createGame(options))
    await button(page, 'Hint').click()
    await button(page, 'Which ball?').click()
    await playMoves(page, createGame(options), solution)
    await page.getByRole('group', { name: 'Solved' }).waitFor()
    await button(page, 'Restart').click()

    await go('puzzle/practice')
    await page.getByRole('img', { name: /^Difficulty 1 / }).waitFor()
    await page.waitForURL(/L2-/)

    await go(`editor/${encodeGame(createGame(options))}`)
    await page.locator('.lg-finding[data-solved]').waitFor()
    await page.locator('[data-color]').first().click()

    await go('lesson')
    await expectBoard(page, steps[0].start)
    await playMoves(page, steps[0].start, [exampleOf(steps[0])])

    await go(`review/${word}/9`)
    await button(page, 'Step forward').click()
    await page.locator('.lg-remarks p').first().waitFor()

    await go(`watch/${word}`)
    await page.locator('[data-animating]').waitFor()
    await go('scores')
    await button(page, 'Export').waitFor()
  }
  await page.goto('./')
  for (let i = 0; i < 3 + TOURS / 5; i++) await tour()
  const before = await census(page)
  for (let i = 0; i < TOURS; i++) await tour()
  await expectNoLeak(page, before, 0)

  // The check is fine enough to see one listener that a tour leaves behind.
  await page.evaluate(() =>
    addEventListener('hashchange', () => {
      if (location.hash === '#/lesson') addEventListener('resize', () => undefined)
    }),
  )
  const planted = await census(page)
  await tour()
  expect(leaksBetween(planted, await census(page), 0)).toHaveProperty('listeners')
})

test('the check does not count the destination of a sound', async ({ page }) => {
  await page.goto('./')
  await playAnyMove(page)
  expect(await census(page)).toMatchObject({ audioContexts: 1, audioNodes: 0 })
})

test('the check finds a planted leak of each kind', async ({ page }) => {
  await watchCoach(page)
  await autoplay(page, 10)
  const before = await census(page)
  await page.evaluate(() => {
    const audio = new AudioContext()
    const hoard = (window.hoard = [new Worker(URL.createObjectURL(new Blob([''])))])
    const { animate } = Element.prototype
    Element.prototype.animate = function (...given) {
      addEventListener('resize', () => this)
      hoard.push(this, new GainNode(audio), Array(2000).fill(0.5), animate.apply(this, given))
      return hoard.at(-1)
    }
  })
  await autoplay(page, 80)
  expect(Object.keys(leaksBetween(before, await census(page), 80))).toEqual([
    'nodes',
    'listeners',
    'heap',
    'animations',
    'audioNodes',
    'audioContexts',
    'workers',
  ])
})

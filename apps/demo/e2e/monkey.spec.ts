import { createGame, encodeGame, formatCell, legalMoves } from '@lines/core'
import { dice } from 'lines-testing/games'
import { dailySeed, dayOf } from '../../../packages/game/src/model/days.js'
import { modeAt } from '../../../packages/game/src/model/routes.js'
import { finishedGame } from '../../../packages/game/test/games.js'
import { expect, savedGame, test } from './demo.js'

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 500)
const SCRIPTED_ACTIONS = Number(process.env.MONKEY_SCRIPTED ?? 1000)
const FIRST_SEED = Number(process.env.MONKEY_SEED ?? 1)
const BURST = 25
const SCRIPTED_BURST = 200

// The runner slows down with every step that one test has taken, so a long run is many tests.
const ROUND = 500
const SCRIPTED_ROUND = Math.min(SCRIPTED_ACTIONS, 4000)

const modes = [
  'standard',
  'classic',
  'levels',
  'lines95',
  'lines98',
  'daily',
  'blitz',
  'sprint',
  'squares',
  'blocks',
  'custom/standard+goal=30+turnLimit=25+seconds=20+passing=true',
  'custom/standard+seconds=3',
  'custom/standard+width=4+height=5+colorCount=3+lineLength=3',
  'custom/lines98+width=20+height=14+spawn=20',
]
const word = encodeGame(finishedGame('monkey', 'lines98'))
// Views whose board, if they have one, is not a mode's stored game.
const otherViews = [
  'puzzle',
  'puzzle/order-1',
  'puzzle/order-7',
  'puzzle/practice',
  'puzzles',
  'today',
  'journey',
  'stage/points-1',
  'stage/stones-4',
  'stage/together-4',
  'stage/together-10',
  'custom/standard+map=xoooox-omsmoo-oooooo-xoosox+wildEvery=2+hammers=9+bombs=9',
  'editor',
  `editor/${word}`,
  'lesson',
  `review/${word}`,
  `review/${word}/9`,
  `review/${word}/learn`,
  `watch/${word}`,
  'coach/lines98',
  'calendar',
  'scores',
  'achievements',
]
const keys = [
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'Enter',
  'Enter',
  'Space',
  'Escape',
  'Home',
  'End',
  'PageDown',
  'p',
  'Tab',
  'Shift+Tab',
]

const pathOf = (page) => new URL(page.url()).hash.slice(2)

/** The stored game that belongs on the board, if it has had a move. The Daily names the day on show. */
async function gameOnShow(page) {
  if (pathOf(page) !== 'daily') return savedGame(page, pathOf(page))
  const date = await page.evaluate(
    () => document.querySelector('h2:has([href="#/calendar"]) span').textContent,
  )
  const seed = dailySeed(dayOf(new Date(date)))
  return (await savedGame(page, 'daily', seed)) ?? createGame({ seed })
}

/** Each action, with its share of the whole. None waits for anything to be drawn. */
function actionsOf(page, roll) {
  const any = (list) => list[roll(list.length)]
  const pointIn = (selector) =>
    page.evaluate(
      ([selector, choice]) => {
        const all = document.querySelectorAll(selector)
        const box = all[choice % all.length]?.getBoundingClientRect()
        return box ? [box.x + box.width / 2, box.y + box.height / 2] : [1, 1]
      },
      [selector, roll(1e6)],
    )
  const click = async (selector) => page.mouse.click(...(await pointIn(selector)))
  const go = (path) => page.evaluate((path) => void (location.hash = `#/${path}`), path)
  const anywhere = () => [roll(page.viewportSize().width), roll(page.viewportSize().height)]

  return [
    [
      32,
      async function move() {
        const game = modes.includes(pathOf(page)) && (await gameOnShow(page).catch(() => undefined))
        if (!game) {
          await click('[data-color]')
          return click('[data-cell]:not([data-color], [data-mark=unreachable])')
        }
        const move = !game.position.over && any(legalMoves(game.position))
        for (const cell of move ? [move.from, move.to] : [])
          await click(`[data-cell=${formatCell(game.start.rules, cell)}]`)
      },
    ],
    [12, () => click('[data-cell]')],
    [
      10,
      async function drag() {
        await page.mouse.move(...(await pointIn('[data-color]')))
        await page.mouse.down()
        await page.mouse.move(...(roll(4) ? await pointIn('[data-cell]') : anywhere()), {
          steps: 2,
        })
        if (!roll(5)) await page.keyboard.press(any(keys))
        await page.mouse.up()
      },
    ],
    [16, () => page.keyboard.press(any(keys))],
    [5, () => click('.lg-controls button:first-child')],
    [3, () => click('.lg-controls :is(a, button, input, select)')],
    [
      2,
      async function restart() {
        await click('.lines-new-game')
        await click('.lines-asking button')
      },
    ],
    [
      3,
      () =>
        click(
          ':is(.lg-dialog, .lines-asking, .lines-paused) button, .lg-panel :is(.lg-button, .lines-button)',
        ),
    ],
    [3, () => page.mouse.click(...anywhere())],
    [4, () => click('.lines-game :is(a, button)')],
    [3, () => go(any(modes))],
    [2, () => go(any(otherViews))],
    [
      2,
      async function changeSetting() {
        const back = pathOf(page)
        await go('settings')
        await page.locator('.lg-segments').first().waitFor()
        await click('.lg-segments label, [role=switch]')
        await go(back)
      },
    ],
    [2, () => page.setViewportSize({ width: 320 + roll(1100), height: 320 + roll(700) })],
    [1, () => page.reload()],
  ].flatMap(([share, action]) => Array(share).fill(action))
}

/** Runs in the page. Its events come from script, so they follow each other faster than a mouse can. */
async function scriptedBurst({ rolls, paths, keys }) {
  for (const [kind, choice] of rolls) {
    const any = (list) => list[choice % list.length]
    const click = (selector) => any(document.querySelectorAll(selector))?.click()
    if (kind < 50) {
      const isLeading = document.querySelector('[aria-selected=true]')
      click(isLeading ? '[data-cell]:not([data-color], [data-mark=unreachable])' : '[data-color]')
    } else if (kind < 62) click('[data-cell]')
    else if (kind < 78) {
      any(document.querySelectorAll('[data-cell]'))?.focus()
      const press = new KeyboardEvent('keydown', { key: any(keys), bubbles: true })
      document.activeElement.dispatchEvent(press)
    } else if (kind < 88) click('.lg-controls button')
    else if (kind < 94)
      click(
        ':is(.lg-dialog, .lines-asking, .lines-paused) button, .lg-panel :is(.lg-button, .lines-button)',
      )
    // A browser lets no script open its chooser of files.
    else if (kind < 97) click('.lines-game :is(a, button):not(:has(+ [type=file]))')
    else location.hash = `#/${any(paths)}`
    await new Promise((done) => setTimeout(done))
  }
}

/** The balls as they are named, and as they are drawn at rest, with the score. */
const screenOf = (page) =>
  page.evaluate(() => {
    const cells = [...document.querySelectorAll('[data-cell]')]
    return {
      named: cells.map((cell) => cell.dataset.color ?? null),
      drawn: cells.map(
        (cell) => cell.querySelector('.lines-piece > [data-ball]')?.dataset.ball ?? null,
      ),
      strays: [
        ...document.querySelectorAll('.lines-ghost, .lines-piece[style]:not([style=""])'),
      ].map((stray) => stray.outerHTML),
      score: Number(document.querySelector('[data-stat=score] dd')?.textContent.replace(/\D/g, '')),
    }
  })

/** Plays bursts of actions, and checks the screen after each. */
async function playBursts(page, seed, bursts, playBurst) {
  test.setTimeout(60_000 + 15_000 * bursts)
  // The games are seeded too, differently on each load.
  await page.addInitScript((seed) => {
    let state =
      seed * 7919 + (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1) * 104729
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647
  }, seed)
  await page.goto('./')
  const roll = dice(seed)
  const positions = new Set()

  for (let burst = 0; burst < bursts; burst++) {
    if (burst % 3 === 2) await page.goto(`./#/${otherViews[roll(otherViews.length)]}`)
    await playBurst(roll)
    // Any view draws the balls that it names, even while it plays by itself.
    const { named, drawn } = await screenOf(page)
    expect(drawn, `in ${page.url()}`).toEqual(named)
    await expect(async () => {
      if (!modes.includes(pathOf(page)))
        await page.goto(`./#/${modes[(seed + burst) % modes.length]}`)
      // A timed game hides its balls while it is paused or asks a question.
      await page.evaluate(() =>
        document.querySelector('.lines-asking .lines-primary, .lines-paused button')?.click(),
      )
      const [game, screen] = [await gameOnShow(page), await screenOf(page)]
      // A game that is not stored must be one that was only dealt.
      if (!game)
        expect(screen.named.filter(Boolean)).toHaveLength(modeAt(pathOf(page)).rules.opening)
      const { board, score } = game?.position ?? { board: screen.named, score: 0 }
      expect(screen, `after burst ${burst + 1}`).toEqual({
        named: board,
        drawn: board,
        strays: [],
        score,
      })
      positions.add(board.join())
    }).toPass({ intervals: [100], timeout: 10_000 })
    await page.evaluate(() => document.querySelector('.lg-scroller').scrollTo(0, 0))
  }
  // A monkey that was stuck somewhere would prove nothing.
  expect(positions.size).toBeGreaterThan(bursts / 2)
}

for (let seed = FIRST_SEED; seed < FIRST_SEED + ACTIONS / ROUND; seed++)
  test(`after every burst of real input from seed ${seed}, the screen is right`, ({ page }) =>
    playBursts(page, seed, ROUND / BURST, async (roll) => {
      const actions = actionsOf(page, roll)
      for (let i = 0; i < BURST; i++) await actions[roll(actions.length)]()
    }))

for (let seed = FIRST_SEED; seed < FIRST_SEED + SCRIPTED_ACTIONS / SCRIPTED_ROUND; seed++)
  test(`after every burst of scripted input from seed ${seed}, the screen is right`, ({ page }) =>
    playBursts(page, seed, SCRIPTED_ROUND / SCRIPTED_BURST, (roll) => {
      const rolls = Array.from({ length: SCRIPTED_BURST }, () => [roll(100), roll(1e6)])
      return page.evaluate(scriptedBurst, { rolls, paths: [...modes, ...otherViews], keys })
    }))

// How long a pick and a move wait for their paint and what they cost the main thread, beside two chess
// boards, and what fifty boards cost to mount: `pnpm -F react bench:paint`. A cost is the thread's own
// processor time, which other work hardly changes.
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { build } from 'esbuild'
import { chromium } from 'playwright'
import { launchOptions } from '../../../browser.config.js'
import { middleMean, waitFor } from './wait.js'

const WARM_UP = 4
const TURNS = 20
const CROWDS = 7
// Longer than any of the boards' animations of a pick, and of a move.
const [AFTER_PICK, AFTER_MOVE] = [400, 800]

const mounts = {
  chessground: 'boards.chessground()',
  'react-chessboard': 'boards.reactChessboard()',
  'Lines 8×8': 'boards.lines({ opening: 20 })',
  'Lines 8×8, contain': 'boards.lines({ opening: 20 }, { fit: "contain", style: { height: 600 } })',
  'Lines 26×26': 'boards.lines({ width: 26, height: 26, opening: 100 })',
  '<lines-board> 8×8': 'boards.element({ opening: 20 })',
}

const { outputFiles } = await build({
  entryPoints: [`${import.meta.dirname}/boards.js`],
  define: { 'process.env.NODE_ENV': '"production"' },
  bundle: true,
  minify: true,
  outdir: '.',
  write: false,
})
const [bundle, styles] = outputFiles.map(({ text }) => text)
const script = readFileSync(`${import.meta.dirname}/../../element/dist/lines-element.js`) + bundle
const html = `<!doctype html><meta charset="utf-8"><style>${styles}</style>
<div id="host" style="width: 480px"></div><script src="/boards.js"></script>`
const server = createServer(({ url }, response) => response.end(url === '/' ? html : script))
await new Promise((ready) => server.listen(0, '127.0.0.1', ready))
const browser = await chromium.launch(launchOptions)

// A message posted from a frame's callback arrives once that frame is painted, and a time stamp
// makes Chromium send its counters at that very moment.
const stampFirstFrame = `addEventListener('click', () => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel()
  port1.onmessage = () => console.timeStamp()
  port2.postMessage(0)
}), { capture: true, once: true })`

async function open(mount) {
  const page = await browser.newPage({ viewport: { width: 900, height: 900 } })
  await page.goto(`http://127.0.0.1:${server.address().port}/`)
  await page.evaluate(`void (window.board = ${mount})`)
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  return { page, session, turns: [] }
}

const busyTime = ({ metrics }) => 1000 * metrics.find(({ name }) => name === 'TaskDuration').value

/** Plays a board's next turn with one way of measuring it. */
async function playTurn(board, turn, measure) {
  const { page } = board
  if (turn === 0) await page.waitForTimeout(AFTER_MOVE)
  if (await page.evaluate(`board.renew?.(${turn})`)) await page.waitForTimeout(AFTER_MOVE)
  const [from, to] = await page.evaluate(`board.turn(${turn})`)
  const before = await page.evaluate('board.state()')
  const figures = await measure(board, from, to)
  if ((await page.evaluate('board.state()')) === before) throw new Error('No move was made.')
  return figures
}

async function measureCost({ page, session }, from, to) {
  const now = async () => busyTime(await session.send('Performance.getMetrics'))
  const atPick = await now()
  await page.mouse.click(...from)
  await page.waitForTimeout(AFTER_PICK)
  const afterPick = await now()
  await page.evaluate(stampFirstFrame)
  const stamp = new Promise((stamped) => session.once('Performance.metrics', stamped))
  const atMove = await now()
  await page.mouse.click(...to)
  const firstFrame = busyTime(await stamp) - atMove
  await page.waitForTimeout(AFTER_MOVE)
  return { firstFrame, wholeTurn: afterPick - atPick + (await now()) - atMove }
}

async function measureWait(board, from, to) {
  const pick = await waitFor(board, () => board.page.mouse.click(...from), AFTER_PICK)
  return { pick, move: await waitFor(board, () => board.page.mouse.click(...to), AFTER_MOVE) }
}

async function mountFifty(fit) {
  const { page, session } = await open('null')
  const before = busyTime(await session.send('Performance.getMetrics'))
  await page.evaluate(`boards.crowd(50, '${fit}')`)
  const time = busyTime(await session.send('Performance.getMetrics')) - before
  await page.close()
  return time
}

try {
  const boards = {}
  for (const [name, mount] of Object.entries(mounts)) boards[name] = await open(mount)
  // The boards take turns, so that whatever else the machine does slows them all alike.
  for (let turn = 0; turn < WARM_UP + 2 * TURNS; turn++)
    for (const board of Object.values(boards)) {
      const measure = turn < WARM_UP + TURNS ? measureCost : measureWait
      const figures = await playTurn(board, turn, measure)
      if (turn >= WARM_UP) board.turns.push(figures)
    }

  const crowds = { width: [], contain: [] }
  for (let crowd = 0; crowd < CROWDS; crowd++)
    for (const [fit, times] of Object.entries(crowds)) times.push(await mountFifty(fit))
  const [width, contain] = [middleMean(crowds.width), middleMean(crowds.contain)]
  console.table({ 'fifty boards, ms': { width: Math.round(width), contain: Math.round(contain) } })

  const of = (name, figure) => middleMean(boards[name].turns.flatMap((turn) => turn[figure] ?? []))
  const row = (name) => ({
    'wait for a pick': Math.round(of(name, 'pick')),
    'wait for a move': Math.round(of(name, 'move')),
    'cost of a first frame': +of(name, 'firstFrame').toFixed(1),
    'cost of a whole turn': +of(name, 'wholeTurn').toFixed(1),
  })
  console.table(Object.fromEntries(Object.keys(boards).map((name) => [name, row(name)])))
  const ratio = (value, most) => ({ ratio: +value.toFixed(2), 'at most': most })
  const over = (peer, figure, most) => ratio(of('Lines 8×8', figure) / of(peer, figure), most)
  console.table({
    'wait for a move, to react-chessboard': over('react-chessboard', 'move', 0.7),
    'wait for a move, to chessground': over('chessground', 'move', 1),
    'wait for a pick, to react-chessboard': over('react-chessboard', 'pick', 0.8),
    'first frame, to chessground': over('chessground', 'firstFrame', 1.3),
    'whole turn, to chessground': over('chessground', 'wholeTurn', 1.1),
    'first frame, 26×26 to 8×8': ratio(
      of('Lines 26×26', 'firstFrame') / of('Lines 8×8', 'firstFrame'),
      1.3,
    ),
    'fifty boards, contain to width': ratio(contain / width, 2),
  })
} finally {
  await browser.close()
  server.close()
}

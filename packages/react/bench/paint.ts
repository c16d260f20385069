// What a turn costs the main thread, beside two chess boards, and what fifty boards cost to mount:
// `pnpm bench:paint`. It reads the thread's own processor time, which other work hardly changes.
import { createServer } from 'node:http'
import { build } from 'esbuild'
import { chromium } from 'playwright'
import { launchOptions } from '../../../browser.config.js'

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
}

const { outputFiles } = await build({
  entryPoints: [`${import.meta.dirname}/boards.js`],
  define: { 'process.env.NODE_ENV': '"production"' },
  bundle: true,
  minify: true,
  outdir: '.',
  write: false,
})
const [script, styles] = outputFiles.map(({ text }) => text)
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
  return { page, session, firstFrames: [], wholeTurns: [] }
}

const busyTime = ({ metrics }) => 1000 * metrics.find(({ name }) => name === 'TaskDuration').value

async function playTurn({ page, session }, turn) {
  const now = async () => busyTime(await session.send('Performance.getMetrics'))
  if (turn === 0) await page.waitForTimeout(AFTER_MOVE)
  if (await page.evaluate(`board.renew?.(${turn})`)) await page.waitForTimeout(AFTER_MOVE)
  const [from, to] = await page.evaluate(`board.turn(${turn})`)
  const before = await page.evaluate('board.state()')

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
  const wholeTurn = afterPick - atPick + (await now()) - atMove

  if ((await page.evaluate('board.state()')) === before) throw new Error('No move was made.')
  return { firstFrame, wholeTurn }
}

async function mountFifty(fit) {
  const { page, session } = await open('null')
  const before = busyTime(await session.send('Performance.getMetrics'))
  await page.evaluate(`boards.crowd(50, '${fit}')`)
  const time = busyTime(await session.send('Performance.getMetrics')) - before
  await page.close()
  return time
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

try {
  const boards = {}
  for (const [name, mount] of Object.entries(mounts)) boards[name] = await open(mount)
  for (let turn = 0; turn < WARM_UP + TURNS; turn++)
    for (const board of Object.values(boards)) {
      const { firstFrame, wholeTurn } = await playTurn(board, turn)
      if (turn < WARM_UP) continue
      board.firstFrames.push(firstFrame)
      board.wholeTurns.push(wholeTurn)
    }

  const crowds = { width: [], contain: [] }
  for (let crowd = 0; crowd < CROWDS; crowd++)
    for (const [fit, times] of Object.entries(crowds)) times.push(await mountFifty(fit))
  const [width, contain] = [median(crowds.width), median(crowds.contain)]
  console.table({ 'fifty boards, ms': { width: Math.round(width), contain: Math.round(contain) } })

  const first = (name) => median(boards[name].firstFrames)
  const whole = (name) => median(boards[name].wholeTurns)
  const row = (name) => [
    name,
    { 'first frame, ms': +first(name).toFixed(1), 'whole turn, ms': +whole(name).toFixed(1) },
  ]
  console.table(Object.fromEntries(Object.keys(boards).map(row)))
  const ratio = (value, most) => ({ ratio: +value.toFixed(2), 'at most': most })
  console.table({
    'first frame, to react-chessboard': ratio(first('Lines 8×8') / first('react-chessboard'), 0.7),
    'whole turn, to chessground': ratio(whole('Lines 8×8') / whole('chessground'), 1.25),
    'first frame, 26×26 to 8×8': ratio(first('Lines 26×26') / first('Lines 8×8'), 1.5),
    'fifty boards, contain to width': ratio(contain / width, 2),
  })
} finally {
  await browser.close()
  server.close()
}

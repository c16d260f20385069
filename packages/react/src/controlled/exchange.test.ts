import { createGame, legalMoves, makeMove, publicView } from '@lines/core'
import { expect, test } from 'vitest'
import { dice } from 'lines-testing/games'
import { createExchange } from './exchange.js'

const copy = (game) => JSON.parse(JSON.stringify(publicView(game)))
const nameOf = ({ from, to }) => `${from}-${to}`

/** A server whose every step, from taking a request to answering it, waits in `pending` for its turn. */
function createTable(seed, failsOneIn, roll) {
  const table = { game: createGame({ seed }), sent: [], pending: [], failures: 0 }
  const soon = (step) => table.pending.push(step)
  let view = copy(table.game)
  function take(answer) {
    // As the manual's client does.
    if (answer.position.turn >= view.position.turn) table.exchange.receive((view = answer))
  }
  function onMove(move) {
    const { turn } = view.position
    table.sent.push(nameOf(move))
    return new Promise((resolve, reject) => {
      // A request may be given up at any time, and still arrive.
      if (!roll(failsOneIn)) soon(() => (table.failures++, reject(new Error('No answer.'))))
      soon(() => {
        if (turn === table.game.position.turn) table.game = makeMove(table.game, move)
        const answer = copy(table.game)
        soon(() => resolve(take(answer)))
      })
    })
  }
  return Object.assign(table, {
    exchange: createExchange(view, { current: { onMove, rolls: true } }),
    poll: (answer = copy(table.game)) => soon(() => take(answer)),
  })
}

test.each([
  ['is slow', Infinity],
  ['is slow and fails', 3],
])(
  'with a server that %s and answers out of order, each move is sent once or seen to go',
  async (_, fails) => {
    const seen = { sent: 0, planned: 0, wentBack: 0 }
    for (let seed = 1; seed <= 60; seed++) {
      const roll = dice(seed)
      const table = createTable(seed, fails, (bound) => bound === Infinity || roll(bound))
      const { getState, pick, subscribe } = table.exchange
      // The moves that the player has made, and that have been neither sent nor seen to go.
      let owed = []
      let isRested = true
      subscribe((now, before) => {
        if (now.events !== before.events) isRested = false
        const hasGone = ({ from }) => now.position.board[from] !== before.position.board[from]
        const wentBack = now.notice && now.notice !== before.notice
        if (wentBack) seen.wentBack++
        if (wentBack || now.position.over || (now.refusal && now.refusal !== before.refusal))
          owed = []
        else if (now.sent && now.sent !== before.sent) expect(now.sent).toEqual(owed.shift())
        else owed = owed.filter((move) => !hasGone(move))
      })

      function move() {
        const moves = legalMoves(getState().position)
        if (!moves.length || getState().position.over) return
        const { from, to } = moves[roll(moves.length)]
        if (getState().selected !== from) pick(from)
        owed = [...owed.filter((each) => each.from !== from), { from, to }]
        pick(to)
      }
      const rest = () => isRested || ((isRested = true), getState().onRest?.())
      const serve = () => table.pending.splice(roll(table.pending.length || 1), 1)[0]?.()
      const escape = () => ((owed = []), pick(null))
      const actions = [move, move, move, rest, rest, rest, serve, serve, serve, serve, table.poll]

      let sends = 0
      subscribe((now, before) => void (now.sent && now.sent !== before.sent && sends++))
      for (let step = 0; step < 120; step++) {
        ;(roll(40) ? actions[roll(actions.length)] : escape)()
        await null
        expect(getState().planned ?? []).toEqual(owed)
        seen.planned += owed.length
      }
      while (table.pending.length || !isRested) {
        serve()
        await null
        rest()
      }

      expect([owed, getState().sent, getState().position]).toEqual([
        [],
        undefined,
        copy(table.game).position,
      ])
      expect(table.sent).toHaveLength(sends)
      if (!table.failures) expect(table.game.moves.map(nameOf)).toEqual(table.sent)
      seen.sent += sends
    }
    expect(seen.sent).toBeGreaterThan(300)
    expect(seen.planned).toBeGreaterThan(300)
    expect(seen.wentBack > 0).toBe(fails !== Infinity)
  },
)

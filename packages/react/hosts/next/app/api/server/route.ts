import { createGame, makeMove } from '@lines/core'
import { createCoach, describeHint, describeMove, goodReason } from '@lines/react/coach'
import { createProfile, LinesBackupError } from '@lines/react/profile'
import { checkEntry, entryId, entryOf, mergeEntry, rankEntries } from '@lines/react/scoreboard'

const start = createGame({
  rules: { width: 4, height: 3, lineLength: 3, turnLimit: 1 },
  board: 'rr../..../g.r.',
})

// A route handler calls what needs no React.
export async function GET() {
  const coach = createCoach()
  const hint = (await coach.hint(start.position))!
  const game = makeMove(start, hint.move)
  const judged = (await coach.judge(game))!
  const entry = mergeEntry(entryOf(start, { name: 'Player 1' }), entryOf(game))
  const refusal = await createProfile()
    .import('')
    .catch((error: unknown) => error)
  return Response.json({
    hint: describeHint(hint).text,
    reason: goodReason(hint.reasons)?.type,
    remarks: describeMove(judged, game.position.rules).length > 0,
    names: rankEntries([entry], entry.rules).map(({ name }) => name),
    isEntry: checkEntry(entry).ok && entry.id === entryId(game),
    refusal: refusal instanceof LinesBackupError && refusal.code,
  })
}

import { checkOptions, encodeGame, formatRules, type Game, type RulesInput } from '@lines/core'
import { forwardRef } from 'react'
import { isPlaceholder } from '../store/dealing.js'
import { entryId, type LinesEntry } from './entry.js'
import { LinesScoreTable, type TableLooks } from './LinesScoreTable.js'
import { rankEntries } from './ranking.js'
import type { LinesTableEntry } from './rows.js'
import type { LinesScores } from './scores.js'
import { useLinesScores } from './useLinesScores.js'

/** The props of `<LinesScoreboard>`, with any props of a `div`. Its children stand above the table. */
export interface LinesScoreboardProps extends TableLooks<LinesEntry> {
  /** The finished games, from `createLinesScores`. */
  scores: LinesScores
  /** Whose games are listed. By default the rules of `game`, or else of the latest entry. */
  rules?: RulesInput | undefined
  /** The game being played, which climbs among the finished ones. */
  game?: Game | undefined
}

/**
 * The best games under one set of rules. It follows `scores`, in this tab and in others.
 * @throws RangeError if the rules are invalid.
 */
export const LinesScoreboard = forwardRef<HTMLDivElement, LinesScoreboardProps>(
  function LinesScoreboard({ scores, rules, game, limit = 10, ...table }, ref) {
    const played = game && formatRules(game.position.rules)
    const asked = rules === undefined ? played : rulesText(rules)
    const results = useLinesScores(
      scores,
      asked ? { rules: asked, best: limit } : { overview: limit },
    )
    const listed = asked ?? latestRules(results?.entries ?? [])
    const entries = results && rankEntries(results.entries, listed)
    const climbs = game && played === listed && !isPlaceholder(game.position)
    return (
      <LinesScoreTable
        {...table}
        ref={ref}
        entries={entries}
        limit={limit}
        current={climbs ? currentRow(game, entries ?? []) : undefined}
        failed={Boolean(results?.error)}
      />
    )
  },
)

function rulesText(rules: RulesInput): string {
  const checked = checkOptions({ rules })
  if (!checked.ok) throw new RangeError(checked.message)
  return formatRules(checked.options.rules)
}

function latestRules(entries: readonly LinesEntry[]): string {
  return [...entries].sort((a, b) => b.date - a.date)[0]?.rules ?? ''
}

/** A finished game is also known by its record, for it may have entered before a reload. */
function currentRow(game: Game, entries: readonly LinesEntry[]): LinesTableEntry {
  const { over, score, turn } = game.position
  const record = over && encodeGame(game)
  const own =
    entries.find((entry) => entry.id === entryId(game)) ??
    entries.find((entry) => entry.record === record)
  return { id: own?.id ?? entryId(game), score, turns: turn, assisted: game.undos ? 1 : 0 }
}

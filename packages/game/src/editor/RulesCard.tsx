import { colors, type Goal } from '@lines/core'
import { groupSize, SIDES } from '@lines/core/kernel'
import type { ReactElement } from 'react'
import { nameOfGoal } from '../model/describeGoal.js'
import type { PuzzleRules } from '../model/puzzleRules.js'
import { useWords } from '../shell/context.js'
import { Switch } from '../ui/fields.js'
import { longestGroup, withRules } from './draft.js'
import type { Drafting } from './useDraft.js'

const GOALS = ['board', 'score', 'marks', 'stones', ...colors] as const
const [LEAST, LONGEST_SIDE] = SIDES
// More would only slow the solver. A draft from a game keeps as many as that had.
const MOST_TOOLS = 5

/** A draft's size, line, goal and tools. Each is a list of the values that are allowed, so none can be wrong. */
export function RulesCard({ draft, edit }: Pick<Drafting, 'draft' | 'edit'>): ReactElement {
  const words = useWords()
  const { fields } = words
  const { rules } = draft
  const { goal, shape = 'lines' } = rules
  const change = (changes: Partial<PuzzleRules>): void => edit((draft) => withRules(draft, changes))
  const goalOf = (name: (typeof GOALS)[number]): Goal =>
    name === 'score' ? { score: groupSize(rules) } : { clear: name }

  const number = (
    label: string,
    value: number,
    most: number,
    set: (value: number) => void,
    least = LEAST,
  ): ReactElement => (
    <label className="lg-field">
      <span>{label}</span>
      <select value={value} onChange={({ target }) => set(Number(target.value))}>
        {[...new Set([...range(least, most), value])].map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
    </label>
  )

  return (
    <section className="lg-card lg-form">
      <label className="lg-field">
        <span>{fields.goal}</span>
        <select
          value={'score' in goal ? 'score' : goal.clear}
          onChange={({ target }) => change({ goal: goalOf(GOALS[target.selectedIndex]!) })}
        >
          {GOALS.map((name) => (
            <option key={name} value={name}>
              {nameOfGoal(name, words)}
            </option>
          ))}
        </select>
      </label>
      {'score' in goal &&
        number(words.goalScore, goal.score, draft.board.length - 1, (score) =>
          change({ goal: { score } }),
        )}
      {number(fields.width, rules.width, LONGEST_SIDE, (width) => change({ width }))}
      {number(fields.height, rules.height, LONGEST_SIDE, (height) => change({ height }))}
      {shape !== 'squares' &&
        number(
          shape === 'blocks' ? fields.blockSize : fields.lineLength,
          rules.lineLength,
          longestGroup(rules),
          (lineLength) => change({ lineLength }),
        )}
      {shape === 'lines' && (
        <Switch
          label={fields.diagonals}
          on={rules.diagonals}
          onChange={(diagonals) => change({ diagonals })}
        />
      )}
      {number(
        fields.hammers,
        rules.hammers ?? 0,
        MOST_TOOLS,
        (count) => change({ hammers: count || undefined }),
        0,
      )}
      {number(
        fields.bombs,
        rules.bombs ?? 0,
        MOST_TOOLS,
        (count) => change({ bombs: count || undefined }),
        0,
      )}
    </section>
  )
}

function range(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, i) => least + i)
}

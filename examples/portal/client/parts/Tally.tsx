import { useLinesState } from '@lines/react'
import type { LinesProfile } from '@lines/react/profile'
import type { ReactNode } from 'react'

/** What a profile holds, in four figures. */
export function Tally({ profile }: { profile: LinesProfile }): ReactNode {
  const figures = useLinesState(profile, ({ unfinished, results, puzzles, achievements }) => ({
    'Games under way': unfinished.length,
    'Games finished': results.filter(({ deleted }) => !deleted).length,
    'Puzzles solved': Object.values(puzzles).filter((marks) => 'solved' in marks).length,
    Achievements: Object.keys(achievements).length,
  }))
  return (
    <dl className="tally">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  )
}

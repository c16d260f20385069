import type { Rules } from '@lines/core'
import type { ReactElement } from 'react'
import { rulesPath } from '../../model/routes.js'
import { useWords } from '../../state/words.js'

/** The rules in three sentences, and a way to see them played. */
export function HowToPlay({ rules }: { rules: Rules }): ReactElement {
  const words = useWords()
  return (
    <section className="card">
      <h2 className="label">
        <span>{words.howToPlay}</span>
        <a href={`#/${rulesPath('coach', rules)}`}>{words.watchCoach}</a>
      </h2>
      <p>{words.rulesInShort(rules.lineLength, rules.diagonals, rules.spawn)}</p>
      {rules.preview !== 'none' && <p>{words.previewHelp[rules.preview]}</p>}
      {rules.movesPerLevel > 0 && <p>{words.levelsHelp}</p>}
      <p className="small with-keyboard">{words.keys}</p>
    </section>
  )
}

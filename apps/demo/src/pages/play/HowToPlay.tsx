import { checkOptions, type Rules } from '@lines/core'
import type { ReactElement } from 'react'
import { explainRules } from '../../model/explainRules.js'
import { rulesPath } from '../../model/routes.js'
import { useWords } from '../../state/words.js'

/** The rules in a few sentences, and ways to learn them and to see them played. */
export function HowToPlay({ rules }: { rules: Rules }): ReactElement {
  const words = useWords()
  return (
    <section className="card">
      <h2 className="label">
        <span>{words.howToPlay}</span>
        {checkOptions({ rules }).ok && (
          <a href={`#/${rulesPath('coach', rules)}`}>{words.watchCoach}</a>
        )}
      </h2>
      <p>{explainRules(rules, words)}</p>
      {rules.spawn > 0 && rules.preview !== 'none' && <p>{words.previewHelp[rules.preview]}</p>}
      {rules.movesPerLevel > 0 && <p>{words.levelsHelp}</p>}
      <p className="small with-keyboard">{words.keys}</p>
      <a className="button" href="#/lesson">
        {words.learn}
      </a>
    </section>
  )
}

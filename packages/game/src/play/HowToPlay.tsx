import { checkOptions, type Rules } from '@lines/core'
import { LinesRules } from '@lines/react'
import type { ReactElement } from 'react'
import { rulesPath } from '../model/routes.js'
import { useWords } from '../shell/context.js'
import { ButtonLink } from '../ui/buttons.js'
import { Link } from '../ui/Link.js'

/** The rules in a few sentences, and ways to learn them and to see them played. */
export function HowToPlay({ rules }: { rules: Rules }): ReactElement {
  const words = useWords()
  return (
    <section className="lg-card">
      <h2 className="lg-label">
        <span>{words.howToPlay}</span>
        {checkOptions({ rules }).ok && (
          <Link to={rulesPath('coach', rules)}>{words.watchCoach}</Link>
        )}
      </h2>
      <LinesRules rules={rules} detail="full" messages={words.board} />
      {rules.spawn > 0 && rules.preview !== 'none' && <p>{words.previewHelp[rules.preview]}</p>}
      {rules.movesPerLevel > 0 && <p>{words.levelsHelp}</p>}
      <p className="lg-small lg-with-keyboard">{words.keys}</p>
      <ButtonLink to="lesson">{words.learn}</ButtonLink>
    </section>
  )
}

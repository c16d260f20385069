import { memo, type ReactElement } from 'react'
import { useWords } from '../shell/context.js'
import { Link } from '../ui/Link.js'
import { Scoreboard } from '../ui/Scoreboard.js'
import type { Standing } from './useStanding.js'

/** The card of the best games, with the one in play among them. A hint does not render it. */
export const BestGames = memo(function BestGames(
  props: Pick<Standing, 'ranking' | 'live' | 'unread'>,
): ReactElement {
  const words = useWords()
  return (
    <section className="lg-card">
      <h2 className="lg-label">
        <span>{words.bestGames}</span>
        <Link to="scores">{words.allScores}</Link>
      </h2>
      <Scoreboard {...props} />
    </section>
  )
})

import { Suspense, type ReactElement } from 'react'
import { stageAt } from '../model/routes.js'
import { JOURNEY_PICTURE } from '../modes/index.js'
import { useGame, useProfile } from '../shell/context.js'
import { Boundary } from '../ui/Boundary.js'
import { lazyPart } from '../ui/lazyPart.js'
import { Link } from '../ui/Link.js'
import { Starter } from '../ui/Starter.js'

const NextStage = lazyPart(() => import('../journey/index.js'), 'NextStage')

/** The next stage. Only a player who has won one loads the stages, and any other is invited to the map. */
export function JourneyCard(): ReactElement {
  const { journey } = useGame().words
  const hasBegun = useProfile(({ wins }) => wins.some(({ mode }) => stageAt(mode)))
  const invitation = (
    <Starter to="journey" picture={JOURNEY_PICTURE} title={journey.begin}>
      <span className="lg-small">{journey.about}</span>
    </Starter>
  )
  return (
    <section className="lg-card lg-journey-card">
      <h2 className="lg-label">
        <span>{journey.title}</span>
        {hasBegun && <Link to="journey">{journey.map}</Link>}
      </h2>
      {hasBegun ? (
        <Boundary fallback={invitation}>
          <Suspense>
            <NextStage />
          </Suspense>
        </Boundary>
      ) : (
        invitation
      )}
    </section>
  )
}

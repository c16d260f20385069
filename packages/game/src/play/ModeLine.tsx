import { groupSize } from '@lines/core/kernel'
import { Suspense, useEffect, useState, type ReactElement } from 'react'
import { wordsOfMode, type Mode } from '../model/modes.js'
import { useProfile, useGame } from '../shell/context.js'
import { Boundary } from '../ui/Boundary.js'
import { lazyPart } from '../ui/lazyPart.js'
import { Link } from '../ui/Link.js'

const RulesLine = lazyPart(() => import('./RulesLine.js'), 'RulesLine')
const Stars = lazyPart(() => import('./Stars.js'), 'Stars')

/** What is special about a mode, in one line. On the first screen, a newcomer reads what to do instead. */
export function ModeLine({ mode, score }: { mode: Mode; score: number }): ReactElement {
  const { words, visit, settings, offer } = useGame()
  const { learned } = settings
  // The offer keeps its room until the page is left, so that nothing shifts when it goes.
  const [hasOffer] = useState(!learned && mode.path === offer.ready[0]!.path)
  const hasScored = useProfile(({ results }) => results.length > 0)
  useEffect(() => {
    if (hasOffer && hasScored) visit.changeSettings({ learned: true })
  }, [visit, hasOffer, hasScored])

  const { rules, stars, friend } = mode
  if (mode.start === 'linked-rules')
    return (
      <Boundary fallback={false}>
        <RulesLine rules={rules} />
      </Boundary>
    )
  const about = (
    <>
      {stars && (
        <span className="lg-star-room">
          <Boundary fallback={false}>
            <Suspense>
              <Stars {...{ stars, score }} />
            </Suspense>
          </Boundary>
        </span>
      )}
      <span>
        {friend
          ? words.friendScored(words.board.result(friend.position.score, friend.position.turn))
          : wordsOfMode(mode, words).about}
      </span>
    </>
  )
  const clears = words.board.howToClear(rules.shape ?? 'lines', groupSize(rules), rules.diagonals)
  return hasOffer ? (
    <div className="lg-mode-line lg-first-line" data-learned={learned}>
      <p>
        <span>{words.firstLine(clears)}</span> <Link to="lesson">{words.learn}</Link>
      </p>
      <p>{about}</p>
    </div>
  ) : (
    <p className="lg-mode-line">{about}</p>
  )
}

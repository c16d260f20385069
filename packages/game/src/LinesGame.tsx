import type { LinesProfile } from '@lines/react/profile'
import { forwardRef, useMemo } from 'react'
import { Frame, type FrameProps } from './Frame.js'
import { createOffer, type LinesFeatures, type LinesMode } from './model/offer.js'
import type { Routing } from './shell/useNavigation.js'
import { useOwnProfile } from './shell/useOwnProfile.js'

/** The props of `<LinesGame>`, with any props of a `div`. */
export interface LinesGameProps extends FrameProps, Routing {
  /** Where the player's games and settings are kept. Without one, they are kept in this browser, under the key `lines`, or `lines:2` for a second game on the page. */
  profile?: LinesProfile | undefined
  /** The modes to offer, in order: built-in ones by name, and your own. The first is where a newcomer starts. */
  modes?: readonly LinesMode[] | undefined
  /** Parts to leave out, each as `false`. */
  features?: LinesFeatures | undefined
}

/**
 * All of Lines: the Journey, the modes, the Daily, puzzles, reviews, scores, achievements and settings.
 * @throws RangeError if a mode is unknown, or its name or rules are invalid.
 */
export const LinesGame = forwardRef<HTMLDivElement, LinesGameProps>(function LinesGame(
  { profile, modes, features, ...frame },
  ref,
) {
  const ownProfile = useOwnProfile(!profile)
  // By value, so that a host may write them inline.
  const chosen = JSON.stringify({ modes, features })
  const offer = useMemo(() => createOffer(JSON.parse(chosen) as object), [chosen])
  return <Frame {...frame} rootRef={ref} profile={profile ?? ownProfile} offer={offer} />
})

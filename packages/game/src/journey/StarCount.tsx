import type { ReactElement } from 'react'
import { useWords } from '../shell/context.js'
import { Icon } from '../ui/Icon.js'
import { starsAmong, type Progress } from './progress.js'
import type { Stop } from './stops.js'

/** The stars that some stages have earned, out of all that they hold. */
export function StarCount(props: { stops: readonly Stop[]; progress: Progress }): ReactElement {
  const { journey, board } = useWords()
  const [earned, all] = [starsAmong(props.stops, props.progress), 3 * props.stops.length]
  return (
    <span className="lg-star-count" role="img" aria-label={journey.starsOutOf(earned, all)}>
      <Icon name="star" />
      <span>{`${board.number(earned)} / ${board.number(all)}`}</span>
    </span>
  )
}

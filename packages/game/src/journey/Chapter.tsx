import { LinesBall } from '@lines/react'
import { useRef, type CSSProperties, type ReactElement } from 'react'
import { useGame, useWords } from '../shell/context.js'
import { useHasBeenSeen } from '../shell/useHasBeenSeen.js'
import { BoardPicture, pictureOf } from '../ui/BoardPicture.js'
import { Icon } from '../ui/Icon.js'
import { Link } from '../ui/Link.js'
import { StarRow } from '../ui/StarRow.js'
import type { Progress } from './progress.js'
import { StarCount } from './StarCount.js'
import { stopsOf, type Stop } from './stops.js'

/** How far a chapter's stage lies from one side of the road to the other, from 0 to 1. */
function swayAt(index: number): number {
  return Math.round(50 - 50 * Math.cos((index * Math.PI) / 3)) / 100
}

/** The bend from one stage to the next, on a road that runs down a square of side 1. */
function bendAfter(index: number, count: number): string {
  const [from, to] = [swayAt(index), swayAt(index + 1)]
  const [top, middle, bottom] = [0.5, 1, 1.5].map((part) => (index + part) / count)
  return `M${from} ${top}C${from} ${middle} ${to} ${middle} ${to} ${bottom}`
}

/** A chapter of the map: its stages on a winding road, which has its colour as far as it is open. */
export function Chapter(props: { chapter: Stop['chapter']; progress: Progress }): ReactElement {
  const { chapter, progress } = props
  const { title, about } = useWords().journey.chapters[chapter]
  const stops = stopsOf(chapter)
  const card = useRef<HTMLElement>(null)
  // The map has thousands of cells, and only those in view need to be there.
  const isSeen = useHasBeenSeen(card)
  return (
    <section ref={card} className="lg-card lg-land" data-chapter={chapter}>
      <div className="lg-hero">
        <h2>{title}</h2>
        <StarCount {...{ stops, progress }} />
        <p className="lg-small">{about}</p>
      </div>
      <div className="lg-road">
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
          {stops.slice(1).map((stop, index) => (
            <path
              key={stop.id}
              d={bendAfter(index, stops.length)}
              data-open={progress.isOpen(stop)}
            />
          ))}
        </svg>
        <ol>
          {stops.map((stop, index) => (
            <Milestone key={stop.id} {...{ stop, progress, isSeen }} sway={swayAt(index)} />
          ))}
        </ol>
      </div>
    </section>
  )
}

interface MilestoneProps {
  stop: Stop
  progress: Progress
  sway: number
  isSeen: boolean
}

/** One stage: its board, its name and its stars. A ball stands on the one to play next. */
function Milestone({ stop, progress, sway, isSeen }: MilestoneProps): ReactElement {
  const { words, looks } = useGame()
  const { mode, number, id } = stop
  const [isOpen, isNext] = [progress.isOpen(stop), progress.next === stop]
  const stars = progress.starsAt(stop)
  const { width, height, map } = mode.rules
  // Balls would blur a shape, but they are all that tells two plain boards apart.
  const { position } = mode.from
  const picture = pictureOf(map ? { ...position, board: position.board.map(() => null) } : position)
  const face = (
    <>
      <span
        className="lg-tile"
        data-plain={!map}
        style={{ '--_ratio': width / height } as CSSProperties}
      >
        <BoardPicture {...picture} blank={!isSeen} />
        <span className="lg-stop-number">{`${words.board.number(number)} `}</span>
        {isNext && <LinesBall color="orange" symbols={false} renderBall={looks.renderBall} />}
      </span>
      <span className="lg-stop-words">
        <b>{words.journey.stages[id]}</b>
        {isOpen ? <StarRow earned={stars} /> : <Icon name="lock" label={words.journey.shut} />}
      </span>
    </>
  )
  return (
    <li
      className="lg-stop"
      data-state={stars ? 'won' : isOpen ? 'open' : 'shut'}
      data-next={isNext || undefined}
      data-far={sway > 0.5}
      style={{ '--_sway': sway } as CSSProperties}
    >
      {isOpen ? (
        <Link to={mode.path} aria-current={isNext && 'step'}>
          {face}
        </Link>
      ) : (
        <div>{face}</div>
      )}
    </li>
  )
}

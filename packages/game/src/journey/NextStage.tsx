import type { ReactNode } from 'react'
import { describeTask } from '../model/describeTask.js'
import { useWords } from '../shell/context.js'
import { pictureOf } from '../ui/BoardPicture.js'
import { Starter } from '../ui/Starter.js'
import { StarCount } from './StarCount.js'
import { stops, titleOfStop } from './stops.js'
import { useProgress } from './useProgress.js'

/** A link to the stage to play next. Once all are won, that is the first with a star still to earn. */
export function NextStage(): ReactNode {
  const words = useWords()
  const progress = useProgress()
  if (!progress) return null
  const stop = progress.next ?? stops.find((stop) => progress.starsAt(stop) < 3)
  const { from, rules, path } = (stop ?? stops.at(-1)!).mode
  return (
    <Starter
      to={stop ? path : 'journey'}
      picture={pictureOf(from.position)}
      title={stop ? titleOfStop(stop, words) : words.journey.allWon}
    >
      {stop && <span className="lg-small">{describeTask(rules, words)}</span>}
      <StarCount {...{ stops, progress }} />
    </Starter>
  )
}

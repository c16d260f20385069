import type { Cause } from '@lines/coach'
import type { ReactElement, ReactNode } from 'react'
import { chapterFor } from '../model/accuracy.js'
import { useWords } from '../shell/context.js'
import { ButtonLink } from './buttons.js'

/** A player's most common mistake, what to do about it, and the puzzles that train it. */
export function Habit({ cause, children }: { cause: Cause; children?: ReactNode }): ReactElement {
  const words = useWords()
  const [name, tip] = words.habits[cause]
  const chapter = chapterFor[cause]
  return (
    <>
      <h2 className="lg-label">{words.commonest}</h2>
      <p className="lg-result">{name}</p>
      <p>{tip}</p>
      <div className="lg-buttons">
        {children}
        <ButtonLink to={`puzzles/${chapter}`}>
          {words.trainWith(words.chapters[chapter]![0])}
        </ButtonLink>
      </div>
    </>
  )
}

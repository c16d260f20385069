import { LinesPuzzle } from '@lines/game'
import '@lines/game/styles.css'
import { dailyPuzzle } from '@lines/puzzles'
import { useState, type ReactElement } from 'react'

export function PuzzleOfTheDay(): ReactElement {
  const [news, setNews] = useState('Not solved yet.')
  return (
    <>
      <LinesPuzzle puzzle={dailyPuzzle('2027-01-04')} onSolved={() => setNews('Solved!')} />
      <p role="status">{news}</p>
    </>
  )
}

// A host's own test. Its name keeps it from this repository's test runners.
import { expect, test } from '@jest/globals'
import { LinesBoard } from '@lines/react'
import '@lines/react/styles.css'
import { fireEvent, render, screen } from '@testing-library/react'
import { createElement } from 'react'

test('the board plays a move', () => {
  const rules = { width: 4, height: 3, lineLength: 3 }
  render(createElement(LinesBoard, { rules, board: 'rr../..../g.r.' }))
  fireEvent.click(screen.getByLabelText('c3, red'))
  fireEvent.click(screen.getByLabelText('c1, empty'))
  expect(screen.getByRole('status').textContent).toMatch(/Score 5$/)
})

import { createGame } from '@lines/core'
import {
  LinesBall,
  LinesBoard,
  LinesGrid,
  LinesHud,
  LinesNext,
  LinesPanel,
  LinesStat,
} from '@lines/react'
import { render, screen } from '@testing-library/react'
import { createRef } from 'react'
import { expect, test, vi } from 'vitest'
import { click, lastMove, stat } from '../../test/board.js'

const { position } = createGame({ seed: 1 })
const names = () => [...document.querySelectorAll('[data-stat]')].map((at) => at.dataset.stat)

test('a panel with onDismiss has a close button, named in its own words', () => {
  const onDismiss = vi.fn()
  render(<LinesPanel title="Done" messages={{ putAside: 'Weg' }} onDismiss={onDismiss} />)
  screen.getByRole('button', { name: 'Weg' }).click()
  expect(onDismiss.mock.calls).toEqual([[]])
})

test("the HUD shows a best only if it is given one, even of 0, and then the host's figures", () => {
  const turn = (
    <LinesStat name="turn" label="Turn">
      7
    </LinesStat>
  )
  const { rerender } = render(<LinesHud position={position}>{turn}</LinesHud>)
  expect([names(), stat('turn')]).toEqual([['score', 'next', 'turn'], '7'])
  rerender(
    <LinesHud position={position} best={0}>
      {turn}
    </LinesHud>,
  )
  expect(names()).toEqual(['score', 'next', 'best', 'turn'])
})

test.each([
  ['lines-hud', LinesHud, { position }],
  ['lines-stat', LinesStat, { name: 'turn', label: 'Turn' }],
  ['lines-panel', LinesPanel, { title: 'Paused' }],
])('.%s takes a ref and DOM props', (ours, Part, props) => {
  const ref = createRef()
  render(<Part {...props} ref={ref} id="part" className="mine" />)
  expect(ref.current.matches(`#part.mine.${ours}`)).toBe(true)
})

test('a panel is named by its title, unless it has a label', () => {
  const { rerender } = render(<LinesPanel title={<h2>Paused</h2>} />)
  expect(screen.getByRole('group', { name: 'Paused' }).dataset.theme).toBe('auto')
  rerender(<LinesPanel title="Paused" aria-label="Break" theme="dark" />)
  expect(screen.getByRole('group', { name: 'Break' }).dataset.theme).toBe('dark')
})

test('inside a board, the parts follow its looks unless they have their own', () => {
  const ending = ({ game }) => (
    <LinesPanel title="Done">
      <LinesHud id="inner" position={game.position} theme="light" />
    </LinesPanel>
  )
  render(
    <LinesBoard
      {...lastMove}
      theme="retro"
      messages={{ score: 'Points' }}
      renderGameOver={ending}
    />,
  )
  click('b1 a1')
  expect(screen.getByRole('group', { name: 'Done' }).dataset.theme).toBe('retro')
  expect(document.querySelector('#inner[data-theme=light][data-over] dt').textContent).toBe(
    'Points',
  )
})

test.each([
  ['LinesGrid', LinesGrid, { game: createGame({ seed: 1 }) }],
  ['LinesBall', LinesBall, { color: 'red' }],
  ['LinesNext', LinesNext, { next: [] }],
])('%s takes a ref and the props of its element', (_, Part, props) => {
  const ref = createRef()
  const { container } = render(<Part {...props} ref={ref} id="mine" className="host" />)
  expect(ref.current).toBe(container.firstChild)
  expect(ref.current).toHaveAttribute('id', 'mine')
  expect(ref.current.className).toMatch(/^lines-.* host$/)
})

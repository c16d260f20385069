import { LinesBoard } from '@lines/react'
import { fireEvent, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { expect, test } from 'vitest'
import { cell, click, lastMove, puzzle, stat } from '../../test/board.js'

const button = (name) => screen.queryByRole('button', { name })
const press = (name) => userEvent.click(button(name))

function afterOneMove(props = {}) {
  render(<LinesBoard {...puzzle} {...props} />)
  click('c2 c1')
}

test('New game asks in a game under way, and starts one only when told to', async () => {
  afterOneMove()
  await press('New game')
  expect(screen.getByRole('alert')).toHaveTextContent('End this game?')
  expect(button('Keep playing')).toHaveFocus()
  expect(button('Start over')).toHaveAccessibleDescription('End this game?')
  await userEvent.keyboard('{Enter}')
  expect([stat('score'), screen.queryByRole('alert')]).toEqual(['5', null])
  await press('New game')
  await press('Start over')
  expect([stat('score'), document.activeElement]).toEqual(['0', button('New game')])
  await press('New game')
  expect(screen.queryByRole('alert')).toBeNull()
})

test.each([
  ['Escape', () => userEvent.keyboard('{Escape}')],
  ['a move', () => click('e2 a1')],
  ['an undo and a redo', () => userEvent.keyboard('{Control>}zy{/Control}')],
])('%s withdraws the question', async (_, act) => {
  afterOneMove()
  await press('New game')
  await act()
  expect([stat('score'), button('Start over')]).toEqual(['5', null])
})

test('Redo is there while there is a move to redo, or it has the focus', async () => {
  afterOneMove()
  expect(button('Redo')).toBeNull()
  await press('Undo')
  await press('Redo')
  expect([stat('score'), document.activeElement]).toEqual(['5', button('Redo')])
  await userEvent.click(cell('a1'))
  expect(button('Redo')).toBeNull()
})

const ctrlZ = { key: 'z', code: 'KeyZ', ctrlKey: true }
const taken = (key, target = cell('a1')) => !fireEvent.keyDown(target, key)

test.each([
  [ctrlZ, { key: 'y', code: 'KeyY', ctrlKey: true }],
  [
    { key: 'z', metaKey: true },
    { key: 'Z', metaKey: true, shiftKey: true },
  ],
  [
    { ...ctrlZ, key: 'я' },
    { ...ctrlZ, key: 'Я', shiftKey: true },
  ],
  [
    { ...ctrlZ, code: 'KeyY' },
    { ...ctrlZ, key: 'y' },
  ],
])('%j undoes and %j redoes', (undo, redo) => {
  afterOneMove()
  expect([taken(undo), stat('score'), taken(redo), stat('score')]).toEqual([true, '0', true, '5'])
})

test.each([
  [{ controls: { undo: false } }, ctrlZ],
  [{ hud: false }, ctrlZ],
  [{}, { ...ctrlZ, altKey: true }],
  [{}, { ...ctrlZ, key: ';' }],
])('with %j, the page keeps %j', (props, key) => {
  afterOneMove(props)
  expect([taken(key), cell('a1').dataset.color]).toEqual([false, undefined])
})

test("a field in a host's panel keeps its own undo", () => {
  render(<LinesBoard {...lastMove} renderGameOver={() => <input />} />)
  click('b1 a1')
  expect(taken(ctrlZ, screen.getByRole('textbox'))).toBe(false)
})

test('the end panel is put aside and brought back, and the next end shows it again', async () => {
  render(<LinesBoard {...lastMove} />)
  click('b1 a1')
  await press('Put aside')
  expect(document.querySelector('.lines-over')).toBeNull()
  expect(button('Show result')).toHaveFocus()
  await press('Show result')
  await press('Put aside')
  await press('Undo')
  await press('Redo')
  expect(screen.getByRole('group', { name: 'Game over' })).toBeVisible()
})

test('a host that draws no panel gets no veil', () => {
  render(<LinesBoard {...lastMove} renderGameOver={() => null} />)
  click('b1 a1')
  expect([document.querySelector('.lines-over'), button('Show result')]).toEqual([null, null])
})

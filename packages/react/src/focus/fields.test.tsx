import { render } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { keepsArrow, stepField } from './fields.js'
import { ARROWS } from './nearest.js'
import { startSteering } from './steered.js'

function fieldOf(element, { isSteered = true, caret = undefined } = {}) {
  const { container } = render(element)
  if (isSteered) startSteering(container)
  if (caret !== undefined) container.firstChild.setSelectionRange(caret, caret)
  return container.firstChild
}
const keptBy = (field, isHeld = false) =>
  Object.keys(ARROWS)
    .filter((key) => keepsArrow(field, ARROWS[key], isHeld))
    .join(' ')
    .replaceAll('Arrow', '')

test.each([
  ['list', <select />],
  ['radio button', <input type="radio" />],
  ['slider', <input type="range" />],
  ['number', <input type="number" />],
])('a %s gives up its arrows only until Tab is used', (_, element) => {
  const field = fieldOf(element)
  expect(keptBy(field)).toBe('')
  field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Tab' }))
  expect(keptBy(field)).toBe('Left Right Up Down')
})

test('text keeps the arrows that move its caret', () => {
  const line = <input defaultValue="ab" />
  expect(keptBy(fieldOf(line, { caret: 1 }))).toBe('Left Right')
  expect(keptBy(fieldOf(line, { caret: 2 }))).toBe('Left')
  expect(keptBy(fieldOf(line, { caret: 2 }), true)).toBe('Left Right')
  expect(keptBy(fieldOf(line, { caret: 2, isSteered: false }))).toBe('Left Right')
  expect(keptBy(fieldOf(<textarea defaultValue="ab" />, { caret: 0 }))).toBe('Right Down')
  expect(keptBy(fieldOf(<textarea readOnly value="ab" />, { caret: 1 }))).toBe('')
})

test('Left and Right step a number, which is empty below 0', () => {
  const onChange = vi.fn()
  const field = fieldOf(<input type="number" defaultValue="0" onChange={onChange} />)
  const after = (key) => [stepField(field, ARROWS[key], false), field.value]
  expect(after('ArrowUp')).toEqual([false, '0'])
  expect(after('ArrowRight')).toEqual([true, '1'])
  expect(after('ArrowLeft')).toEqual([true, '0'])
  expect(after('ArrowLeft')).toEqual([true, ''])
  expect(after('ArrowLeft')).toEqual([false, ''])
  expect(onChange).toHaveBeenCalledTimes(3)
})

// The game under routers that are slow to give it a new path.
import { LinesGame } from '@lines/game'
import { createProfile } from '@lines/react/profile'
import { act, fireEvent, render, screen } from '@testing-library/react'
import { StrictMode } from 'react'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'

beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }))
afterEach(() => {
  vi.useRealTimers()
  history.replaceState(null, '', '/')
})

const wait = () => act(() => void vi.advanceTimersByTime(5000))
// A page's code is compiled when it is first opened.
const find = (role, name?) => screen.findByRole(role, { name }, { timeout: 30_000 })

/** A site whose router gives no path until it is told to `arrive`. */
function mount(path) {
  const heard = []
  const profile = createProfile()
  const onNavigate = (path, { replace }) => heard.push(`${replace ? 'replace' : 'push'} ${path}`)
  const site = (path) => (
    <>
      <button>Account</button>
      <LinesGame {...{ profile, path, onNavigate }} />
    </>
  )
  const { rerender } = render(site(path), { wrapper: StrictMode })
  return { heard, arrive: (path) => rerender(site(path)) }
}

const moves = {
  'has changed the address': () => history.pushState(null, '', '/account'),
  'has had a link pressed': () => fireEvent.click(screen.getByText('Account')),
}

for (const [name, move] of Object.entries(moves)) {
  test.each([
    ['', /^replace standard$/],
    ['puzzle', /^replace puzzle\/\d{4}-/],
  ])(`if the host ${name}, "%s" is filled in only once the player plays on`, async (path, full) => {
    const { heard } = mount(path)
    move()
    const grid = await find('grid')
    wait()
    expect(heard).toEqual([])
    fireEvent.click(grid)
    wait()
    expect(heard[0]).toMatch(full)
  })

  test(`a step does not bring the player back if the host ${name}`, async () => {
    const { heard } = mount('scores')
    fireEvent.change(await find('combobox'), { target: { value: 'classic' } })
    move()
    wait()
    expect(heard).toEqual([])
  })
}

test('a step does not overtake a move that the game has asked for', async () => {
  const { heard } = mount('scores')
  fireEvent.change(await find('combobox'), { target: { value: 'classic' } })
  fireEvent.click(await find('link', /^Achievements/))
  wait()
  expect(heard).toEqual(['replace scores/classic', 'push achievements'])
})

test('the late answer to a step does not take back the next one', async () => {
  const { heard, arrive } = mount('scores')
  fireEvent.change(await find('combobox'), { target: { value: 'classic' } })
  wait()
  fireEvent.change(await find('combobox'), { target: { value: 'levels' } })
  arrive('scores/classic')
  expect(await find('combobox')).toHaveValue('levels')
  wait()
  expect(heard.at(-1)).toBe('replace scores/levels')
})

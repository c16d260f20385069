import { LinesGame } from '@lines/game'
import { createProfile } from '@lines/react/profile'
import { act, configure, render, screen, waitFor } from '@testing-library/react'
import { createRef, StrictMode } from 'react'
import { expect, test } from 'vitest'

// A page's code is compiled when it is first opened.
configure({ asyncUtilTimeout: 30_000 })

const mount = (props) =>
  render(<LinesGame profile={createProfile()} {...props} />, { wrapper: StrictMode })

test('a game takes the focus only when it is asked to, and gives it to the board', async () => {
  const ref = createRef()
  const { container } = mount({ ref, defaultPath: 'standard' })
  await screen.findByRole('grid')
  expect(ref.current).toBe(container.firstElementChild)
  expect(document.activeElement).toBe(document.body)
  act(() => ref.current.focus())
  expect(document.activeElement.dataset.cell).toBe('a1')
})

test('autoFocus waits for the first page', async () => {
  mount({ autoFocus: true, defaultPath: 'standard' })
  await waitFor(() => expect(document.activeElement.dataset.cell).toBe('a1'))
})

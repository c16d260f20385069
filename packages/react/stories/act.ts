import { expect, fn, userEvent, waitFor } from 'storybook/test'

/** Spies for every callback of the board, which also show under Actions. */
export const actions = {
  onTurn: fn(),
  onGameOver: fn(),
  onError: fn(),
  onPlayback: fn(),
  onSettled: fn(),
}

/** A cell by its name, such as `a1`. */
export const cellIn = (root: Element, name: string): Element =>
  root.querySelector(`[data-cell="${name}"]`)!

/** Waits until nothing moves, so that axe judges what stays on screen. */
export const rest = (root: Element): Promise<void> =>
  waitFor(() => expect(root.getAnimations({ subtree: true })).toHaveLength(0), { timeout: 10_000 })

/** Waits for the first balls. A built Storybook starts to play before a store without a seed has dealt. */
export const dealt = (root: Element): Promise<void> =>
  waitFor(() => expect(root.querySelector('[data-color]')).not.toBeNull(), { timeout: 10_000 })

/** Clicks the named cells at a pace that can be watched. */
export async function click(root: Element, names: string): Promise<void> {
  await dealt(root)
  for (const name of names.split(' ')) {
    await rest(root)
    await userEvent.click(cellIn(root, name))
  }
  await rest(root)
}

/** Moves the first ball that has an empty cell beside it in its row. */
export async function playAnyMove(root: Element): Promise<void> {
  await dealt(root)
  await waitFor(() => expect(root.querySelector('[data-animating]')).toBeNull(), {
    timeout: 10_000,
  })
  const from = root.querySelector<HTMLElement>('[data-color]:has(+ [data-cell]:not([data-color]))')
  const back = root.querySelector<HTMLElement>('[data-cell]:not([data-color]) + [data-color]')
  const cells = from ? [from, from.nextElementSibling] : [back, back?.previousElementSibling]
  await click(root, cells.map((cell) => cell?.getAttribute('data-cell')).join(' '))
}

/** Plays a game of three turns to its end. */
export async function playThreeMoves(root: Element): Promise<void> {
  for (let turn = 0; turn < 3; turn++) await playAnyMove(root)
}

/** The text of a figure in the HUD, by its `data-stat`. */
export const stat = (root: Element, name: string): string | undefined =>
  root.querySelector(`[data-stat="${name}"] dd`)?.textContent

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

/** Clicks the named cells at a pace that can be watched. */
export async function click(root: Element, names: string): Promise<void> {
  for (const name of names.split(' ')) {
    await rest(root)
    await userEvent.click(cellIn(root, name))
  }
  await rest(root)
}

/** The text of a figure in the HUD, by its `data-stat`. */
export const stat = (root: Element, name: string): string | undefined =>
  root.querySelector(`[data-stat="${name}"] dd`)?.textContent

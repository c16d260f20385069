import { cell, expect, maze, show, test } from './host.js'

test('arrows lead to the buttons and back, and an ending takes the focus @element', async ({
  page,
}) => {
  const button = (name) => page.getByRole('button', { name })
  async function press(keys) {
    for (const key of keys.split(' ')) await page.keyboard.press(key)
  }
  await show(page, { ...maze, rules: { turnLimit: 1 } })
  await cell(page, 'h8').press('ArrowDown')
  await expect(button('New game')).toBeFocused()
  await press('ArrowUp')
  await expect(cell(page, 'h8')).toBeFocused()

  await press('ArrowLeft Enter ArrowLeft')
  await page.keyboard.down('Enter')
  await expect(button('Play again')).toBeFocused()
  await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await expect(button('Play again')).toBeFocused()
  await press('ArrowDown')
  await expect(page.locator('.lines-controls :focus')).toHaveCount(1)
  await press('ArrowUp')
  await expect(button('Play again')).toBeFocused()
  await press('Enter')
  await expect(cell(page, 'f8')).toBeFocused()
})

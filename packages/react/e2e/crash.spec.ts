// What a board with a `storageKey` keeps through a crash, and that a host can still make it forget.
import { expect, test as base } from '@playwright/test'
import { onDisk } from './crash.js'
import { click, maze, turn } from './host.js'

const test = base.extend({ onDisk })
const KEY = 'crash'

/** Shows the board, and waits until it has read the copy that survives a crash. */
async function showSaved(page) {
  await page.evaluate(
    (props) =>
      new Promise((done) => {
        const { getAll } = IDBObjectStore.prototype
        IDBObjectStore.prototype.getAll = function (...given) {
          this.transaction.addEventListener('complete', () => setTimeout(done))
          return getAll.apply(this, given)
        }
        window.mount(props)
      }),
    { ...maze, storageKey: KEY },
  )
  return page
}

async function visit(page) {
  await page.goto('/')
  return showSaved(page)
}

const removeKeys = (page, thenReload = false) =>
  page.evaluate(
    ([key, thenReload]) => {
      for (const name of Object.keys(localStorage))
        if (name === key || name.startsWith(`${key}#`)) localStorage.removeItem(name)
      if (thenReload) location.reload()
    },
    [KEY, thenReload],
  )

for (const isUsed of [false, true])
  test(`a move survives a ${isUsed ? 'used' : 'new'} browser that is killed two seconds later`, async ({
    onDisk,
  }) => {
    if (isUsed) {
      await click(await visit(await onDisk.start()), 'a1 c1')
      await onDisk.close()
    }
    await click(await visit(await onDisk.start()), 'c5 e6')
    await onDisk.kill()
    const page = await visit(await onDisk.start())
    expect(await turn(page)).toBe(isUsed ? 2 : 1)
  })

test.describe('a host that removes the keys forgets the game', () => {
  async function play(onDisk) {
    const page = await visit(await onDisk.start())
    await click(page, 'c5 e6')
    expect(await turn(page)).toBe(1)
    return page
  }

  test('if it then reloads at once', async ({ onDisk }) => {
    const page = await play(onDisk)
    await Promise.all([page.waitForEvent('load'), removeKeys(page, true)])
    expect(await turn(await showSaved(page))).toBe(0)
  })

  test('if the tab was closed first', async ({ onDisk }) => {
    const page = await play(onDisk)
    const other = await page.context().newPage()
    await page.close()
    await other.goto('/')
    await removeKeys(other)
    expect(await turn(await showSaved(other))).toBe(0)
  })
})

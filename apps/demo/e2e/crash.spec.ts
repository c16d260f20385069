import { test as base } from '@playwright/test'
import { onDisk } from '../../../packages/react/e2e/crash.js'
import { boardOn, expect, playAnyMove } from './demo.js'

const test = base.extend({ onDisk })

for (const isUsed of [false, true])
  test(`a move survives a ${isUsed ? 'used' : 'new'} browser that is killed two seconds later`, async ({
    onDisk,
  }) => {
    async function visit() {
      const page = await onDisk.start()
      await page.goto('./#/classic')
      await page.getByRole('grid').waitFor()
      return page
    }
    if (isUsed) {
      await playAnyMove(await visit())
      await onDisk.close()
    }
    const page = await visit()
    const before = await boardOn(page)
    await playAnyMove(page)
    const after = await boardOn(page)
    expect(after).not.toEqual(before)
    await onDisk.kill()
    expect(await boardOn(await visit())).toEqual(after)
  })

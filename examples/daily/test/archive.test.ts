import { existsSync, fstatSync, fsyncSync, mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openArchive } from '../server/archive.js'

vi.mock('node:fs', async (original) => ({ ...(await original()), fsyncSync: vi.fn() }))

test('a write syncs its folder once the file has its name, and the folders that it made', () => {
  const root = mkdtempSync(join(tmpdir(), 'lines-daily-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const folder = join(root, 'paper', 'data')
  const synced = []
  vi.mocked(fsyncSync).mockImplementation((descriptor) => {
    synced.push([fstatSync(descriptor).ino, existsSync(join(folder, '2027-01-01.json'))])
  })

  openArchive(folder).write('2027-01-01', { version: 1, start: '', entries: [] })
  expect(synced).toEqual([
    [statSync(root).ino, false],
    [statSync(join(root, 'paper')).ino, false],
    [statSync(folder).ino, true],
  ])
})

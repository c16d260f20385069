import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const folders = (process.env.PATH ?? '').split(delimiter)
// The headless shell comes first: it builds no window for each test, which is much quicker.
const onPath = ['chromium-headless-shell', 'chromium', 'chromium-browser']
  .flatMap((name) => folders.map((folder) => join(folder, name)))
  .find((path) => existsSync(path))

/** How every test and benchmark starts Chromium: `CHROMIUM_PATH`, else one on `PATH`, else Playwright's own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM_PATH ?? onPath,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
  ],
}

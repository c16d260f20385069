import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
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

import workspace from '../../../package.json'
import core from '../../core/package.json'

const pnpm = `npx --yes ${workspace.packageManager}`

/** The commands that make every pack. */
export const pack = String.raw`${pnpm} install
${pnpm} --filter '@lines/*' --filter '!@lines/demo' \
  pack --pack-destination "$PACKS"`

/** The command that installs some packs, such as `core`. All have one version. */
export function install(...names: string[]): string {
  const files = names.map((name) => `"$PACKS/lines-${name}-${core.version}.tgz"`)
  return ['npm install', ...files].join(files.length > 1 ? ' \\\n  ' : ' ')
}

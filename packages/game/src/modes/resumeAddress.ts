import type { Mode } from '../model/modes.js'
import { modeAt } from '../model/routes.js'

/**
 * Where a mode's saved game goes on. A challenge is saved under its start and target alone, so the
 * friend's moves come back only if the `last` address that was played is that challenge's link.
 */
export function resumeAddress(mode: Mode, last: string): string {
  return mode.target !== undefined && modeAt(last)?.path === mode.path ? last : mode.address
}

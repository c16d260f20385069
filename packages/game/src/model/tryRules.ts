import type { Rules } from '@lines/core'
import { resolveRules } from '@lines/core/kernel'

/** Rules whose fields are valid, or core's reason why not. Unlike `checkOptions`, it lets through a map that no game could start on. */
export function tryRules(input: object): Rules | string {
  try {
    return resolveRules(input)
  } catch (error) {
    return (error as Error).message
  }
}

import type { Rules } from '@lines/core'
import { resolveRules } from '@lines/core/kernel'

/** Rules whose fields are valid, or core's error. Unlike `checkOptions`, it lets through a map that no game could start on. */
export function tryRules(input: object): Rules | Error {
  try {
    return resolveRules(input)
  } catch (error) {
    return error as Error
  }
}

// This must not compile: it shows that the hosts' compiler sees the engine's real types.
import type { Move } from '@lines/core'

export const move: Move = { from: 0 }

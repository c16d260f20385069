// What a bot or a server bundles, for size-limit to weigh.
import { createPosition, play } from '@lines/core'

Object.assign(globalThis, { createPosition, play })

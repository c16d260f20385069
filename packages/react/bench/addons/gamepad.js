// What a host of this add-on bundles, for size-limit to weigh.
import * as gamepad from '@lines/react/gamepad'

globalThis.gamepad = gamepad

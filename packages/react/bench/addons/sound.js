// What a host of this add-on bundles, for size-limit to weigh.
import * as sound from '@lines/react/sound'

globalThis.sound = sound

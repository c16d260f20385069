// What a host of this add-on bundles, for size-limit to weigh.
import * as replay from '@lines/react/replay'
import '@lines/react/replay/styles.css'

globalThis.replay = replay

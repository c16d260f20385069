// What a host of this add-on bundles, for size-limit to weigh.
import * as scoreboard from '@lines/react/scoreboard'
import '@lines/react/scoreboard/styles.css'

globalThis.scoreboard = scoreboard

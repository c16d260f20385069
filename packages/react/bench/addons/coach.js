// What a host of this add-on bundles, for size-limit to weigh.
import * as coach from '@lines/react/coach'

globalThis.coach = coach

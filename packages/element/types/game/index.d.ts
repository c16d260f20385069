import type { LinesProfile, LinesProfileOptions } from '../../dist/lines-element.js'

export * from '../../dist/lines-element.js'

/** Creates a player's profile, for the `profile` of either element. Give it a `remote` to follow them between devices. */
export declare function createProfile(options?: LinesProfileOptions): LinesProfile

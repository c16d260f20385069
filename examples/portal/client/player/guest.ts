import type { LinesDocument } from '@lines/core/profile'
import type { LinesProfile } from '@lines/react/profile'

/** Whether a guest has left more than settings, which a mere visit may write. */
export async function hasPlayed(guest: LinesProfile): Promise<boolean> {
  const { documents } = JSON.parse(await guest.export()) as { documents: LinesDocument[] }
  return documents.some(({ id }) => !id.startsWith('setting/'))
}

/**
 * Moves all that a guest has played into an account's profile.
 * @throws Error if some of it is not safe there. The guest then keeps it all.
 */
export async function adopt(profile: LinesProfile, guest: LinesProfile): Promise<void> {
  // Another tab may make a move while the import runs.
  for (let copied = '', backup; (backup = await guest.export()) !== copied; copied = backup) {
    const { saved, skipped } = await profile.import(backup)
    if (skipped[0]) throw new Error(`${skipped[0].name} could not be added. ${skipped[0].cause}`)
    if (!saved || guest.getState().loaded !== true)
      throw new Error('This browser’s storage failed, so the guest still has them. Try again.')
  }
  // Otherwise the next person to sign in here would be offered them too.
  await guest.clear()
}

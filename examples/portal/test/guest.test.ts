import { createProfile } from '@lines/react/profile'
import { expect, test } from 'vitest'
import { adopt, hasPlayed } from '../client/player/guest.js'

function profileWith(achievement) {
  const profile = createProfile()
  profile.earn(achievement)
  return profile
}
const earned = (profile) => Object.keys(profile.getState().achievements).sort()

test('an account gains what a guest had, and the next guest starts with nothing', async () => {
  const [profile, guest] = [profileWith('own'), profileWith('guest')]
  expect(await hasPlayed(guest)).toBe(true)
  await adopt(profile, guest)
  expect(earned(profile)).toEqual(['guest', 'own'])
  guest.set('mode', 'daily')
  expect(await hasPlayed(guest)).toBe(false)
})

test('what a guest does during the import is taken too', async () => {
  const [profile, guest] = [createProfile(), profileWith('early')]
  profile.subscribe(() => guest.earn('late', 1))
  await adopt(profile, guest)
  expect(earned(profile)).toEqual(['early', 'late'])
})

// Node has no IndexedDB, so a profile with a key finds that its database fails.
const failing = () => createProfile({ key: 'failing' })

test.each([
  ['account', failing, createProfile],
  ['guest', createProfile, failing],
])('the guest keeps all if the database of the %s fails', async (_, openAccount, openGuest) => {
  const guest = openGuest()
  guest.earn('guest')
  await expect(adopt(openAccount(), guest)).rejects.toThrow('storage failed')
  expect(earned(guest)).toEqual(['guest'])
})

test('the guest keeps all if a document is skipped', async () => {
  const guest = profileWith('guest')
  const backup = (await guest.export()).replace('earnedAt', 'earnedOn')
  const damaged = { ...guest, export: async () => backup }
  await expect(adopt(createProfile(), damaged)).rejects.toThrow('#1 guest could not be added.')
  expect(earned(guest)).toEqual(['guest'])
})

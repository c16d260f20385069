import { redirect, type ActionFunction } from 'react-router'
import { ask } from './api.js'
import { hasPlayed } from './guest.js'
import { currentPlayer, openGuest, tellAccountChange } from './player.js'

/** An action whose failure is its form's data: a message to show. */
const formAction =
  (work: (form: FormData) => Promise<string>): ActionFunction =>
  async ({ request }) =>
    work(await request.formData()).then(redirect, (error: Error) => error.message)

const enterBy = (path: string): ActionFunction =>
  formAction(async (form) => {
    await ask('POST', path, Object.fromEntries(form))
    tellAccountChange()
    // A guest's games may be someone else's, so the account's page asks before it takes them.
    return (await hasPlayed(openGuest())) ? '/account' : '/games/lines'
  })

/** Signs in with a form's name and password. */
export const signIn = enterBy('session')

/** Creates an account with a form's name and password. */
export const signUp = enterBy('accounts')

/** Signs out, and takes the account's games off this browser if the server has them all. */
export const signOut = formAction(async () => {
  const { profile } = currentPlayer()
  await profile.sync()
  await ask('DELETE', 'session')
  const { status, loaded } = profile.getState()
  const isSafe = status === 'saved' && loaded === true
  const isGone =
    isSafe &&
    (await profile.clear().then(
      () => true,
      () => false,
    ))
  tellAccountChange()
  return isGone ? '/' : '/sign-in?kept'
})

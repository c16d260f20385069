import type { ReactNode } from 'react'
import { Form, Link, useActionData, useNavigation, useSearchParams } from 'react-router'
import { Marbles } from '../parts/Marbles.js'

/** The form that signs in, or that creates an account if it `isNew`. */
export function SignInPage({ isNew = false }: { isNew?: boolean }): ReactNode {
  const problem = useActionData<string>()
  const isBusy = useNavigation().state !== 'idle'
  const [search] = useSearchParams()
  const title = isNew ? 'Create an account' : 'Sign in'

  return (
    <div className="sheet narrow">
      <title>{`${title} · Rainy Day`}</title>
      <Form method="post" className="card">
        <Marbles rows={isNew ? 'g..p.../.ggggG.' : '...y..b/.rrrrR.'} />
        <h1>{title}</h1>
        <p>
          {search.has('kept')
            ? 'You are signed out, but this browser still holds your games. Some may not have reached your account. Sign in here again to send them.'
            : 'Your games, scores and puzzles follow you to any browser.'}
        </p>
        <label>
          Name
          <input name="name" autoComplete="username" autoCapitalize="none" required />
        </label>
        <label>
          {isNew ? 'Password, of 8 characters or more' : 'Password'}
          <input
            name="password"
            type="password"
            autoComplete={isNew ? 'new-password' : 'current-password'}
            required
          />
        </label>
        {problem && !isBusy && (
          <p role="alert" className="problem">
            {problem}
          </p>
        )}
        <p className="choices">
          <button className="pill" disabled={isBusy}>
            {isNew ? 'Sign up' : 'Sign in'}
          </button>
          <Link to={isNew ? '/sign-in' : '/sign-up'}>
            {isNew ? 'I have an account' : 'Create an account'}
          </Link>
        </p>
      </Form>
    </div>
  )
}

import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { createBrowserRouter } from 'react-router'
import { RouterProvider } from 'react-router/dom'
import { AccountPage } from './pages/AccountPage.js'
import { ErrorPage } from './pages/ErrorPage.js'
import { HomePage } from './pages/HomePage.js'
import { SignInPage } from './pages/SignInPage.js'
import { Site } from './parts/Site.js'
import { signIn, signOut, signUp } from './player/actions.js'
import { loadPlayer, onAccountChange } from './player/player.js'
import './style.css'

const router = createBrowserRouter([
  {
    id: 'site',
    loader: ({ request }) => loadPlayer(request.signal),
    Component: Site,
    HydrateFallback: () => null,
    ErrorBoundary: ErrorPage,
    children: [
      {
        // An error in a page leaves the header standing.
        ErrorBoundary: ErrorPage,
        children: [
          { index: true, Component: HomePage },
          {
            path: 'games/lines/*',
            lazy: { Component: async () => (await import('./pages/GamePage.js')).GamePage },
          },
          { path: 'sign-in', element: <SignInPage key="in" />, action: signIn },
          { path: 'sign-up', element: <SignInPage key="up" isNew />, action: signUp },
          { path: 'account', Component: AccountPage, action: signOut },
          { path: '*', Component: ErrorPage },
        ],
      },
    ],
  },
])

onAccountChange(() => void router.revalidate())

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <RouterProvider router={router} />
  </StrictMode>,
)

import { Component, startTransition, type ReactElement, type ReactNode } from 'react'
import { useGame } from '../shell/context.js'
import { holdFocus } from '../shell/focus.js'
import { forgetFailedLoads } from '../shell/loads.js'
import { useOnline } from '../shell/useOnline.js'
import { Button, ButtonLink } from './buttons.js'
import { Page } from './layouts.js'

interface BoundaryProps {
  children: ReactNode
  /** What to show in place of a whole page about the failure. With `false`, nothing is shown. */
  fallback?: ReactNode
  /** Each new value tries the children again, if they have failed. */
  attempt?: unknown
}

/** Keeps an error inside the game, such as when a page's code cannot be fetched. It tries again once the browser is back online. */
export class Boundary extends Component<BoundaryProps, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  // As a transition, so that the failure stays on show while the code loads.
  private readonly retry = (): void => {
    if (this.state.failed) startTransition(() => this.setState({ failed: false }))
  }

  override componentDidUpdate({ attempt }: BoundaryProps): void {
    if (attempt !== this.props.attempt) this.retry()
  }

  override componentDidCatch(): void {
    forgetFailedLoads()
  }

  override render(): ReactNode {
    const { children, fallback = <Failure onRetry={this.retry} /> } = this.props
    return this.state.failed ? <Failed onOnline={this.retry}>{fallback}</Failed> : children
  }
}

function Failed({ onOnline, children }: { onOnline: () => void; children: ReactNode }): ReactNode {
  useOnline(useGame().root, onOnline)
  return children
}

function Failure({ onRetry }: { onRetry: () => void }): ReactElement {
  const { words, visit, root } = useGame()
  function retry(): void {
    // The button is about to go, and would drop the focus to the host's page.
    holdFocus(root)
    onRetry()
  }
  return (
    <Page title="Lines">
      <section className="lg-card">
        <p>{words.notLoaded}</p>
        <p>{visit.hasUnsavedWork() ? words.reloadLoses : words.gamesSaved}</p>
        <Button tone="primary" onClick={retry}>
          {words.tryAgain}
        </Button>
        <div className="lg-buttons">
          <ButtonLink to="modes">{words.allModes}</ButtonLink>
          <ButtonLink to="">{words.backToGame}</ButtonLink>
        </div>
      </section>
    </Page>
  )
}

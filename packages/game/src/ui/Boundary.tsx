import { Component, type ReactElement, type ReactNode } from 'react'
import { useGame } from '../shell/context.js'
import { ButtonLink } from './buttons.js'
import { Page } from './layouts.js'

interface BoundaryProps {
  children: ReactNode
  /** What to show in place of a whole page about the failure. */
  fallback?: ReactNode
}

/** Keeps an error inside the game, such as when a page's code cannot be fetched. */
export class Boundary extends Component<BoundaryProps, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  override render(): ReactNode {
    return this.state.failed ? (this.props.fallback ?? <Failure />) : this.props.children
  }
}

/** It offers no second try, because most browsers remember a failed `import()` until a reload. */
function Failure(): ReactElement {
  const { words, visit } = useGame()
  return (
    <Page title="Lines">
      <section className="lg-card">
        <p>{words.notLoaded}</p>
        <p>{visit.hasUnsavedWork() ? words.reloadLoses : words.gamesSaved}</p>
        <div className="lg-buttons">
          <ButtonLink to="modes">{words.allModes}</ButtonLink>
          <ButtonLink to="" tone="primary">
            {words.backToGame}
          </ButtonLink>
        </div>
      </section>
    </Page>
  )
}

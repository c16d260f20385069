import { Component, type ReactNode } from 'react'
import { hasUnsavedWork } from '../state/notices.js'
import { useWords } from '../state/words.js'
import { Page } from './layouts.js'

/** Stands in for a view that failed, as one does when its code cannot be fetched. */
export class Boundary extends Component<
  { children: ReactNode; hash: string },
  { hash: string; failed: boolean }
> {
  override state = { hash: this.props.hash, failed: false }

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  /** Another address gets a fresh try. */
  static getDerivedStateFromProps(
    { hash }: { hash: string },
    state: { hash: string },
  ): object | null {
    return hash === state.hash ? null : { hash, failed: false }
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children
    const words = useWords.getState()
    return (
      <Page title="Lines">
        <section className="card">
          <p>{words.notLoaded}</p>
          <p>{hasUnsavedWork() ? words.reloadLoses : words.gamesSaved}</p>
          <a className="button" href="#/">
            {words.backToGame}
          </a>
          <button className="button primary" onClick={() => location.reload()}>
            {words.reload}
          </button>
        </section>
      </Page>
    )
  }
}

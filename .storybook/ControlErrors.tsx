import { Component, type ReactNode } from 'react'

interface Props {
  /** The controls' values as text. When it changes, the story gets another try. */
  values: string
  /** Whether any control has been changed. If none has, an error is the story's own, and is thrown on. */
  edited: boolean
  /** A mistake that is known before rendering. */
  mistake?: string
  children: ReactNode
}

interface State {
  values?: string
  error?: Error
}

/** Shows what is wrong with a control in place of the story. Storybook's own boundary never resets. */
export class ControlErrors extends Component<Props, State> {
  override state: State = {}

  static getDerivedStateFromError(error: Error): State {
    return { error }
  }

  static getDerivedStateFromProps({ values }: Props, state: State): State | null {
    return values === state.values ? null : { values, error: undefined }
  }

  override render(): ReactNode {
    const { edited, mistake, children } = this.props
    const { error } = this.state
    if (error && !edited) throw error
    if (!mistake && !error) return children
    return (
      <div className="mistake" role="alert" dir="ltr">
        <strong>{mistake ?? error?.message}</strong>
        <p>Correct the control, or reset it, and the story comes back.</p>
      </div>
    )
  }
}

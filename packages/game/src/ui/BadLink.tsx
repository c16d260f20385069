import type { ReactElement } from 'react'
import { useWords } from '../shell/context.js'
import { ButtonLink } from './buttons.js'
import { Page } from './layouts.js'

/** The page for a link that names nothing: what is wrong, and a way on `to` a list. */
export function BadLink(props: { text: string; to: string; label: string }): ReactElement {
  return (
    <Page title={useWords().badLink}>
      <section className="lg-card">
        <p role="status">{props.text}</p>
        <ButtonLink to={props.to}>{props.label}</ButtonLink>
      </section>
    </Page>
  )
}

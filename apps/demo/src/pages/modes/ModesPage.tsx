import { LinesBall } from '@lines/react'
import type { ReactElement } from 'react'
import { modeRows } from '../../model/modes.js'
import { useSettings } from '../../state/settings.js'
import { Page } from '../../ui/layouts.js'
import { usePageWords } from '../../state/words.js'

/** Every mode, with one line on how it differs. */
export function ModesPage(): ReactElement {
  const words = usePageWords()
  const { mode, symbols } = useSettings()
  return (
    <Page title={words.allModes}>
      <ul className="card modes">
        {modeRows.map(
          ({ name, ball }) =>
            ball && (
              <li key={name}>
                <a href={`#/${name}`} aria-current={mode.split('/')[0] === name}>
                  <LinesBall color={ball} symbols={symbols} />
                  <b>{words.modes[name].name}</b>
                  <span className="small">{words.modes[name].about}</span>
                </a>
              </li>
            ),
        )}
      </ul>
      <div className="buttons">
        <a className="button" href="#/coach">
          {words.watchCoach}
        </a>
        <a className="button" href="#/open">
          {words.openGame}
        </a>
      </div>
    </Page>
  )
}

import type { Color } from '@lines/core'
import { LinesBall } from '@lines/react'
import type { ReactElement } from 'react'
import { useSettings } from '../../state/settings.js'
import { Page } from '../../ui/layouts.js'
import { useWords, type Words } from '../../state/words.js'

const modes: [keyof Words['about'], Color][] = [
  ['standard', 'green'],
  ['classic', 'blue'],
  ['levels', 'orange'],
  ['lines95', 'red'],
  ['lines98', 'purple'],
  ['daily', 'yellow'],
  ['custom', 'cyan'],
]

/** Every mode, with one line on how it differs. */
export function ModesPage(): ReactElement {
  const words = useWords()
  const { mode, symbols } = useSettings()
  return (
    <Page title={words.allModes}>
      <ul className="card modes">
        {modes.map(([name, color]) => (
          <li key={name}>
            <a href={`#/${name}`} aria-current={mode.split('/')[0] === name}>
              <LinesBall color={color} symbols={symbols} />
              <b>{words.modes[name]}</b>
              <span className="small">{words.about[name]}</span>
            </a>
          </li>
        ))}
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

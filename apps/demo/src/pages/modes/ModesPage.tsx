import type { ReactElement } from 'react'
import { modeGroups, modeRows, type NamedRow } from '../../model/modes.js'
import { useSettings } from '../../state/settings.js'
import { usePageWords } from '../../state/words.js'
import { BoardPicture } from '../../ui/BoardPicture.js'
import { Page } from '../../ui/layouts.js'

/** Every mode, in groups, with a picture and one line on how it differs. */
export function ModesPage(): ReactElement {
  const words = usePageWords()
  return (
    <Page title={words.allModes} wide>
      <ul className="card modes featured">
        <li>
          <a href="#/puzzles">
            <BoardPicture board="gg./.rg/b.o" />
            <b>{words.puzzles}</b>
            <span className="small">{words.aboutPuzzles}</span>
          </a>
        </li>
      </ul>
      <div className="mode-groups">
        {modeGroups.map((group) => (
          <section key={group} className="card">
            <h2 className="label">{words.modeGroups[group]}</h2>
            <ul className="modes">
              {modeRows.map(
                (row) => row.listed?.[0] === group && <ModeLink key={row.name} row={row} />,
              )}
            </ul>
          </section>
        ))}
      </div>
      <nav className="chips" aria-label={words.more}>
        {Object.entries({
          lesson: words.learn,
          calendar: words.calendar,
          achievements: words.achievementsLink,
          coach: words.watchCoach,
          open: words.openGame,
        }).map(([path, label]) => (
          <a key={path} className="button" href={`#/${path}`}>
            {label}
          </a>
        ))}
      </nav>
    </Page>
  )
}

function ModeLink({ row: { name, listed } }: { row: NamedRow }): ReactElement {
  const words = usePageWords()
  const { mode } = useSettings()
  return (
    <li>
      <a href={`#/${name}`} aria-current={mode.split('/')[0] === name}>
        <BoardPicture board={listed![1]} />
        <b>{words.modes[name].name}</b>
        <span className="small">{words.modes[name].about}</span>
      </a>
    </li>
  )
}

import type { ReactElement } from 'react'
import { readyModes } from '../model/modes.js'
import { changeSettings, useSettings } from '../state/settings.js'
import { useWords } from '../state/words.js'
import { Icon } from './Icon.js'

const tabs = readyModes.filter((mode) => mode.tab).map((mode) => mode.name)

/** Where the way back leads, if not to the game. */
export interface WayBack {
  address: string
  label: string
}

interface HeaderProps {
  /** The name of what is open. */
  current: string
  /** The path of its mode, if it has one. */
  path?: string
  back?: WayBack
}

/** The bar over a board. */
export function Header({ current, path, back }: HeaderProps): ReactElement {
  const words = useWords()
  const { sound } = useSettings()
  const hasTab = tabs.some((tab) => tab === path)
  return (
    <header className="header">
      {path ? <span className="brand">Lines</span> : <BackLink to={back} />}
      <nav className="tabs" aria-label={words.allModes}>
        {tabs.map((tab) => (
          <a key={tab} className="wide" href={`#/${tab}`} aria-current={tab === path && 'page'}>
            {words.modes[tab].name}
          </a>
        ))}
        <a className="wide" href="#/puzzles">
          {words.puzzles}
        </a>
        <a href="#/modes" className={hasTab ? undefined : 'current'}>
          <span className="hidden">{`${words.allModes}: `}</span>
          <span className={hasTab ? 'narrow' : undefined}>{current}</span>
          {hasTab && <span className="wide">{words.more}</span>}
          <Icon name="down" />
        </a>
      </nav>
      <button
        className="icon-button"
        aria-label={words.sound}
        title={words.sound}
        aria-pressed={sound}
        onClick={() => changeSettings({ sound: !sound })}
      >
        <Icon name={sound ? 'sound' : 'muted'} />
      </button>
      {(['scores', 'settings'] as const).map((view) => (
        <a
          key={view}
          className="icon-button"
          href={`#/${view}`}
          aria-label={words[view]}
          title={words[view]}
        >
          <Icon name={view} />
        </a>
      ))}
    </header>
  )
}

/** Leads to a page, or else to the mode that was last open. */
export function BackLink({ to }: { to?: WayBack }): ReactElement {
  const { backToGame } = useWords()
  const { address, label } = to ?? { address: '', label: backToGame }
  return (
    <a className="icon-button back" href={`#/${address}`} aria-label={label} title={label}>
      <Icon name="back" />
    </a>
  )
}

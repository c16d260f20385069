import { memo, type ReactElement } from 'react'
import { wordsOfMode } from '../model/modes.js'
import { useGame } from '../shell/context.js'
import { Icon } from './Icon.js'
import { Link } from './Link.js'

interface HeaderProps {
  /** The name of what is open. */
  current: string
  /** The path of its mode, if it has one. */
  path?: string
  /** Where the way back leads if no page came before. */
  back?: string
}

/** The bar over a board. */
export const Header = memo(function Header({ current, path, back }: HeaderProps): ReactElement {
  const { words, settings, offer, visit } = useGame()
  const { sound } = settings
  const tabs = offer.ready.filter((mode) => mode.tab)
  const hasTab = tabs.some((tab) => tab.path === path)
  return (
    <div className="lg-header">
      {path ? <span className="lg-brand">Lines</span> : <BackLink fallback={back} />}
      {!offer.has('modes') && (
        <b className="lg-part-name" aria-hidden>
          {current}
        </b>
      )}
      {offer.has('modes') && (
        <div className="lg-tabs" role="group" aria-label={words.allModes}>
          {tabs.map((tab) => (
            <Link
              key={tab.path}
              className="lg-wide"
              to={tab.path}
              aria-current={tab.path === path && 'page'}
            >
              {wordsOfMode(tab, words).name}
            </Link>
          ))}
          <Link className="lg-wide" to="puzzles">
            {words.puzzles}
          </Link>
          <Link to="modes" className={hasTab ? undefined : 'lg-current'}>
            <span className="lg-hidden">{`${words.allModes}: `}</span>
            <span className={hasTab ? 'lg-narrow' : undefined}>{current}</span>
            {hasTab && <span className="lg-wide">{words.more}</span>}
            <Icon name="down" />
          </Link>
        </div>
      )}
      <button
        type="button"
        className="lg-icon-button lg-sound"
        aria-label={words.sound}
        title={words.sound}
        aria-pressed={sound}
        onClick={() => visit.changeSettings({ sound: !sound })}
      >
        <Icon name={sound ? 'sound' : 'muted'} />
      </button>
      {(['scores', 'settings'] as const).map((view) => (
        <Link
          key={view}
          className="lg-icon-button"
          to={view}
          aria-label={words[view]}
          title={words[view]}
        >
          <Icon name={view} />
        </Link>
      ))}
    </div>
  )
})

/** Leads to the page that came before, or else to `fallback`, which by default is the game. */
export function BackLink({ fallback = '' }: { fallback?: string }): ReactElement {
  const { words, trail } = useGame()
  const earlier = trail.at(-2)
  const to = earlier?.path ?? fallback
  const label = !to || earlier?.kind === 'play' ? words.backToGame : words.back
  return (
    <Link className="lg-icon-button lg-back" to={to} aria-label={label} title={label}>
      <Icon name="back" />
    </Link>
  )
}

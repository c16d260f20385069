import { memo, type ReactElement } from 'react'
import type { Words } from '../locales/en.js'
import { wordsOfMode } from '../model/modes.js'
import type { Offer } from '../model/offer.js'
import { useGame } from '../shell/context.js'
import { Icon } from './Icon.js'
import { Link } from './Link.js'

interface HeaderProps {
  /** The name of what is open. */
  current: string
  /** Its path, if it is a page that a player starts from. Any other has a way back. */
  path?: string
  /** Where the way back leads if no page came before. */
  back?: string
}

/** The bar over a board. */
export const Header = memo(function Header({ current, path, back }: HeaderProps): ReactElement {
  const { words, settings, offer, visit } = useGame()
  const { sound } = settings
  const hasTab = offer.leads.includes(path ?? '')
  const brand = offer.has('today') ? (
    <Link className="lg-brand" to="today" title={words.today.title}>
      Lines
    </Link>
  ) : (
    <span className="lg-brand">Lines</span>
  )
  return (
    <div className="lg-header">
      {path ? brand : <BackLink fallback={back} />}
      {!offer.has('modes') && (
        <b className="lg-part-name" aria-hidden>
          {current}
        </b>
      )}
      {offer.has('modes') && (
        <div className="lg-tabs" role="group" aria-label={words.allModes}>
          {offer.leads.map((lead) => (
            <Link key={lead} className="lg-wide" to={lead} aria-current={lead === path && 'page'}>
              {nameOfLead(lead, offer, words)}
            </Link>
          ))}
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

function nameOfLead(path: string, offer: Offer, words: Words): string {
  const mode = offer.ready.find(({ name }) => name === path)
  if (mode) return wordsOfMode(mode, words).name
  return path === 'journey' ? words.journey.title : words.puzzles
}

/** Leads to the page that came before, or else to `fallback`, which by default is the game. */
export function BackLink({ fallback = '' }: { fallback?: string }): ReactElement {
  const { words, trail } = useGame()
  const earlier = trail.at(-2)
  const to = earlier?.path ?? fallback
  const isToGame = !to || earlier?.kind === 'play' || earlier?.kind === 'stage'
  const label = isToGame ? words.backToGame : words.back
  return (
    <Link className="lg-icon-button lg-back" data-back to={to} aria-label={label} title={label}>
      <Icon name="back" />
    </Link>
  )
}

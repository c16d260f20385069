import { forwardRef, useRef } from 'react'
import type { ComponentPropsWithoutRef, ReactElement, ReactNode, RefAttributes } from 'react'
import { classes } from '../classes.js'
import { withDefaults } from '../defaults.js'
import { useChange } from '../effects.js'
import type { LinesLooks } from '../looks.js'
import type { LinesWords } from '../messages.js'
import { printable } from '../places/printable.js'
import { useMotion } from '../playback/useMotion.js'
import english from './locales/en.js'
import type { LinesScoreboardMessages } from './messages.js'
import { rowsOf, type LinesTableEntry, type Row } from './rows.js'

/** How a table of scores looks, with any props of a `div`. Its children stand above the table. */
export interface TableLooks<Entry>
  extends Pick<LinesLooks, 'theme' | 'motion'>, ComponentPropsWithoutRef<'div'> {
  /**
   * How many games are ranked.
   * @default 10
   */
  limit?: number | undefined
  /** Replaces any visible or spoken words. */
  messages?: LinesWords<LinesScoreboardMessages> | undefined
  /** Draws a finished game's name. `name` is what would stand there. */
  renderName?: ((entry: Entry, name: ReactNode) => ReactNode) | undefined
  /** Draws one more cell for a finished game, such as a button that replays it. */
  renderAction?: ((entry: Entry) => ReactNode) | undefined
}

/** The props of `<LinesScoreTable>`. */
export interface LinesScoreTableProps<Entry = LinesTableEntry> extends TableLooks<Entry> {
  /** The games, the best first, or `undefined` while they load. */
  entries: readonly Entry[] | undefined
  /** The player's own game. It is marked if an entry has its `id`, and otherwise climbs among them. */
  current?: LinesTableEntry | undefined
  /** Says that the scores could not be read. */
  failed?: boolean | undefined
}

/** Games in the order of their rank, for a host that holds the list itself. */
export const LinesScoreTable = forwardRef<HTMLDivElement, LinesScoreTableProps>(
  function LinesScoreTable(
    {
      entries,
      current,
      failed,
      limit = 10,
      theme,
      motion,
      messages,
      renderName,
      renderAction,
      className,
      children,
      ...div
    },
    ref,
  ) {
    const words = withDefaults(english, messages)
    const slides = useMotion(motion) === 'full'
    const rows = entries ? rowsOf(entries, limit, current) : []
    const state = failed ? 'failed' : !entries ? 'loading' : rows.length ? 'ready' : 'empty'
    return (
      <div
        {...div}
        ref={ref}
        className={classes('lines-theme lines-scoreboard', className)}
        data-theme={theme || 'auto'}
        data-state={state}
      >
        {children}
        {rows.length > 0 && (
          <table className="lines-scores">
            <thead>
              <tr>
                <th>
                  <span className="lines-spoken">{words.rank}</span>
                </th>
                <th>{words.name}</th>
                <th>{words.score}</th>
                <th>{words.turns}</th>
                <th>{words.date}</th>
                {renderAction && (
                  <th>
                    <span className="lines-spoken">{words.action}</span>
                  </th>
                )}
              </tr>
            </thead>
            <tbody>
              {rows.map((row, index) => (
                <ScoreRow
                  key={row.id}
                  {...{ row, index, slides, words, renderName, renderAction }}
                />
              ))}
            </tbody>
          </table>
        )}
        {(state === 'failed' || state === 'empty') && (
          <p className="lines-scores-note">{words[state]}</p>
        )}
      </div>
    )
  },
  // `forwardRef` loses the type parameter, by which `renderName` gets the host's own entries.
) as <Entry extends LinesTableEntry>(
  props: LinesScoreTableProps<Entry> & RefAttributes<HTMLDivElement>,
) => ReactElement

interface ScoreRowProps extends Pick<LinesScoreTableProps, 'renderName' | 'renderAction'> {
  row: Row<LinesTableEntry>
  index: number
  slides: boolean
  words: LinesScoreboardMessages
}

function ScoreRow({
  row,
  index,
  slides,
  words,
  renderName,
  renderAction,
}: ScoreRowProps): ReactElement {
  const { entry } = row
  const element = useRef<HTMLTableRowElement>(null)

  // Rows are equally tall, so a row slides from its old place with nothing measured.
  useChange(index, (previous) => {
    if (!slides) return undefined
    const transform = [`translateY(${(previous - index) * 100}%)`, 'translateY(0%)']
    const timing = { duration: 500, easing: 'cubic-bezier(.3,0,.2,1)' }
    const slide = element.current!.animate({ transform }, timing)
    return () => slide.cancel()
  })

  const name = (
    <span className="lines-name">
      <bdi>{printable(row.name ?? '').trim() || (entry ? words.you : words.thisGame)}</bdi>
      {row.assisted === 1 && (
        <svg role="img" viewBox="0 0 24 24">
          <title>{words.assisted}</title>
          <path d="M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3" />
        </svg>
      )}
    </span>
  )
  return (
    <tr ref={element} aria-current={row.isCurrent || undefined} data-rank={row.rank}>
      <td>{row.rank ?? '–'}</td>
      <td>{entry && renderName ? renderName(entry, name) : name}</td>
      <td>{row.score.toLocaleString(words.locale)}</td>
      <td>{row.turns?.toLocaleString(words.locale)}</td>
      {/* A server may be in another time zone. */}
      <td suppressHydrationWarning>{shortDate(row, words.locale)}</td>
      {renderAction && <td>{entry && renderAction(entry)}</td>}
    </tr>
  )
}

/** A day's game stands under its own day, whenever it was finished. This year is left out. */
function shortDate({ day, date }: LinesTableEntry, locale: string): string | undefined {
  const when = day ? `${day}T12:00` : date
  if (when === undefined) return undefined
  const moment = new Date(when)
  const style =
    moment.getFullYear() === new Date().getFullYear()
      ? ({ month: 'short' } as const)
      : ({ month: 'numeric', year: '2-digit' } as const)
  return moment.toLocaleDateString(locale, { day: 'numeric', ...style })
}

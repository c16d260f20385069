import { formatRules, parseRules, type Rules } from '@lines/core'
import type { LinesGameResult } from '@lines/react/profile'
import { useEffect, useMemo, useState, type ReactElement } from 'react'
import { AchievementsLink } from '../achievements/index.js'
import { BackupCard } from '../backup/index.js'
import { describeRules } from '../model/describeRules.js'
import { rankedOf, type Mode } from '../model/modes.js'
import { rankingOf, sourceOf, sources, TOP, type Source } from '../model/results.js'
import { modeAt, rulesPath } from '../model/routes.js'
import { useKeptState, useProfile, useGame } from '../shell/context.js'
import { useIsUp } from '../shell/useIsUp.js'
import { Button } from '../ui/buttons.js'
import { Choice, Switch } from '../ui/fields.js'
import { Icon } from '../ui/Icon.js'
import { Page } from '../ui/layouts.js'
import { Scoreboard } from '../ui/Scoreboard.js'
import { Accuracy } from './Accuracy.js'
import { EntryDialog } from './EntryDialog.js'
import { Stats } from './Stats.js'

const MANY_GAMES = 1000

/** The scoreboard and statistics of any rules, at first those of the mode last played, and the backup. */
export function ScoresPage(props: { rules?: Rules }): ReactElement {
  const { words, visit, settings, offer, step } = useGame()
  const { fairOnly } = settings
  // An import may change the setting, and must not turn the page to other rules.
  const [mode] = useState(settings.mode)
  const rules = props.rules ?? (modeAt(mode, offer) ?? offer.ready[0]!).rules
  const [source, setSource] = useKeptState<Source | 'all'>('source', 'all')
  const [count, setCount] = useKeptState('count', TOP)
  const [editing, setEditing] = useState<LinesGameResult>()
  const results = useProfile((state) => state.results)
  const loaded = useProfile((state) => state.loaded)
  const rulesPlayed = useMemo(() => rulesIn(results), [results])
  const options = rulesToOffer(rankedOf(offer.ready), rulesPlayed, rules)
  const isUp = useIsUp()
  useEffect(() => visit.progress(), [visit])

  const text = formatRules(rules)
  const { present, shown, played, listed } = useMemo(
    () => selectGames(results, text, source, fairOnly),
    [results, text, source, fairOnly],
  )

  function choose(chosen: Rules): void {
    setCount(TOP)
    step(rulesPath('scores', chosen))
  }

  return (
    <Page
      title={words.scores}
      dialog={editing && <EntryDialog entry={editing} onDone={() => setEditing(undefined)} />}
    >
      {loaded && (
        <>
          <section className="lg-card">
            <label className="lg-field">
              <span>{words.rules}</span>
              <select
                value={text}
                onChange={(event) => choose(options[event.target.selectedIndex]!)}
              >
                {options.map((option) => (
                  <option key={formatRules(option)} value={formatRules(option)}>
                    {describeRules(option, words, offer)}
                  </option>
                ))}
              </select>
            </label>
            {present.some((each) => each !== 'own') && (
              <Choice
                label={words.show}
                options={['all', ...present]}
                value={shown}
                nameOf={(each) => words.sources[each]}
                onChange={setSource}
              />
            )}
            <Scoreboard
              ranking={listed}
              count={count}
              unread={loaded === 'failed'}
              renderName={(entry, name) => (
                <button
                  type="button"
                  className="lg-name"
                  title={words.editEntry}
                  onClick={() => setEditing(entry)}
                >
                  {name}
                  <Icon name="edit" />
                </button>
              )}
            />
            {listed.length > count && (
              <Button onClick={() => setCount(count * 3)}>{words.showMore}</Button>
            )}
            <Switch
              label={words.fairOnly}
              on={fairOnly}
              onChange={(on) => visit.changeSettings({ fairOnly: on })}
            />
          </section>
          {/* The charts of many games take longer than all the rest. */}
          {(isUp || played.length < MANY_GAMES) && (
            <>
              <Stats entries={played} />
              {offer.features.coach && played.length > 0 && <Accuracy entries={played} />}
              <AchievementsLink />
              {offer.features.backup && <BackupCard />}
            </>
          )}
        </>
      )}
    </Page>
  )
}

/** The games of some rules that the player has chosen to see, and the sources that there are to choose from. */
function selectGames(
  results: readonly LinesGameResult[],
  rules: string,
  source: Source | 'all',
  fairOnly: boolean,
): { present: Source[]; shown: Source | 'all' } & Record<'played' | 'listed', LinesGameResult[]> {
  const all = results.filter((entry) => entry.rules === rules && !entry.deleted)
  const found = new Set(all.map(sourceOf))
  const shown = source !== 'all' && found.has(source) ? source : 'all'
  const narrow = (entries: LinesGameResult[]): LinesGameResult[] =>
    shown === 'all' && !fairOnly
      ? entries
      : entries.filter(
          (entry) =>
            (shown === 'all' || sourceOf(entry) === shown) && !(fairOnly && entry.assisted),
        )
  return {
    shown,
    present: sources.filter((each) => found.has(each)),
    // A game of 0 points has no place on the scoreboard, but it was played.
    played: narrow(all),
    listed: narrow(rankingOf(results, rules)),
  }
}

function rulesIn(results: readonly LinesGameResult[]): Set<string> {
  const found = new Set<string>()
  for (const { rules, deleted } of results) if (!deleted) found.add(rules)
  return found
}

/** The rules of every ranked mode, those that were `played`, and the `current` ones. */
function rulesToOffer(modes: Mode[], played: Set<string>, current: Rules): Rules[] {
  const ready = modes.map((mode) => formatRules(mode.rules))
  return [...new Set([...ready, ...played, formatRules(current)])].flatMap((text) => {
    const read = parseRules(text)
    return read.ok ? read.rules : []
  })
}

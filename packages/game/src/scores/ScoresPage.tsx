import { formatRules, parseRules, type Rules } from '@lines/core'
import type { LinesGameResult } from '@lines/react/profile'
import { rankEntries } from '@lines/react/scoreboard'
import { useEffect, useState, type ReactElement } from 'react'
import { AchievementsLink } from '../achievements/index.js'
import { BackupCard } from '../backup/index.js'
import { describeRules } from '../model/describeRules.js'
import { rankedOf, type Mode } from '../model/modes.js'
import { sourceOf, sources, TOP, type Source } from '../model/results.js'
import { modeAt, rulesPath } from '../model/routes.js'
import { useKeptState, useProfile, useGame } from '../shell/context.js'
import { Button } from '../ui/buttons.js'
import { Choice, Switch } from '../ui/fields.js'
import { Icon } from '../ui/Icon.js'
import { Page } from '../ui/layouts.js'
import { Scoreboard } from '../ui/Scoreboard.js'
import { Accuracy } from './Accuracy.js'
import { EntryDialog } from './EntryDialog.js'
import { Stats } from './Stats.js'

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
  const options = rulesToOffer(rankedOf(offer.ready), results, rules)
  useEffect(() => visit.progress(), [visit])

  const text = formatRules(rules)
  const all = results.filter((entry) => entry.rules === text && !entry.deleted)
  const present = sources.filter((each) => all.some((entry) => sourceOf(entry) === each))
  const shown = present.find((each) => each === source) ?? 'all'
  // A game of 0 points has no place on the scoreboard, but it was played.
  const played = all
    .filter((entry) => shown === 'all' || sourceOf(entry) === shown)
    .filter((entry) => !(fairOnly && entry.assisted))
  const listed = rankEntries(played, text)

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
          <Stats entries={played} />
          {offer.features.coach && played.length > 0 && <Accuracy entries={played} />}
          <AchievementsLink />
          {offer.features.backup && <BackupCard />}
        </>
      )}
    </Page>
  )
}

/** The rules of every ranked mode, of every finished game, and the `current` ones. */
function rulesToOffer(modes: Mode[], results: readonly LinesGameResult[], current: Rules): Rules[] {
  const played = results.flatMap(({ rules, deleted }) => (deleted ? [] : rules))
  const ready = modes.map((mode) => formatRules(mode.rules))
  return [...new Set([...ready, ...played, formatRules(current)])].flatMap((text) => {
    const read = parseRules(text)
    return read.ok ? read.rules : []
  })
}

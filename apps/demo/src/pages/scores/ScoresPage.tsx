import { formatRules, parseRules, type Rules } from '@lines/core'
import { rankEntries, useLinesScores, type LinesEntry } from '@lines/react/scoreboard'
import { useEffect, useState, type ReactElement } from 'react'
import { describeRules } from '../../model/describeRules.js'
import { rankedModes } from '../../model/modes.js'
import { sourceOf, sources, TOP, type Source } from '../../model/results.js'
import { modeAt, rulesPath } from '../../model/routes.js'
import { achievementWords, checkStored } from '../../state/achievements.js'
import { useImport } from '../../state/backupFiles.js'
import { scoreboard } from '../../state/player.js'
import { changeSettings, useSettings } from '../../state/settings.js'
import { usePageWords } from '../../state/words.js'
import { Choice, Switch } from '../../ui/fields.js'
import { Icon } from '../../ui/Icon.js'
import { Page } from '../../ui/layouts.js'
import { Scoreboard } from '../../ui/Scoreboard.js'
import { AchievementsLink } from './AchievementsLink.js'
import { BackupCard } from './BackupCard.js'
import { EntryDialog } from './EntryDialog.js'
import { Stats } from './Stats.js'

/** The words that load with this page. */
export const words = achievementWords

/** The scoreboard and statistics of any rules, at first those of the mode last played, and the backup. */
export function ScoresPage(props: { rules?: Rules }): ReactElement {
  const words = usePageWords()
  const { fairOnly, mode } = useSettings()
  const [rules, setRules] = useState(() => props.rules ?? (modeAt(mode) ?? rankedModes[0]!).rules)
  const [source, setSource] = useState<Source | 'all'>('all')
  const [count, setCount] = useState(TOP)
  const [editing, setEditing] = useState<LinesEntry>()
  const results = useLinesScores(scoreboard, { rules: formatRules(rules) })
  // The page stays while other rules are read, so that the list of them keeps the focus.
  const [isShown, setShown] = useState(false)
  if (results && !isShown) setShown(true)
  const options = useRulesToOffer(rules)
  const { report } = useImport()
  useEffect(() => void checkStored(scoreboard), [report])

  const all = rankEntries(results?.entries ?? [], formatRules(rules))
  const present = sources.filter((each) => all.some((entry) => sourceOf(entry) === each))
  const shown = present.find((each) => each === source) ?? 'all'
  const ranking = all.filter((entry) => shown === 'all' || sourceOf(entry) === shown)
  const listed = ranking.filter((entry) => !(fairOnly && entry.assisted))

  function choose(chosen: Rules): void {
    setRules(chosen)
    setCount(TOP)
    // Not a navigation, which would take the focus from the list.
    history.replaceState(null, '', `#/${rulesPath('scores', chosen)}`)
  }

  return (
    <Page title={words.scores}>
      {isShown && (
        <>
          <section className="card">
            <label className="field">
              <span>{words.rules}</span>
              <select
                value={formatRules(rules)}
                onChange={(event) => choose(options[event.target.selectedIndex]!)}
              >
                {options.map((option) => (
                  <option key={formatRules(option)} value={formatRules(option)}>
                    {describeRules(option, words)}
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
              unread={!!results?.error}
              renderName={(entry, name) => (
                <button className="name" title={words.editEntry} onClick={() => setEditing(entry)}>
                  {name}
                  <Icon name="edit" />
                </button>
              )}
            />
            {listed.length > count && (
              <button className="button" onClick={() => setCount(count * 3)}>
                {words.showMore}
              </button>
            )}
            <Switch
              label={words.fairOnly}
              on={fairOnly}
              onChange={(on) => changeSettings({ fairOnly: on })}
            />
          </section>
          <Stats entries={listed} />
          <AchievementsLink />
          <BackupCard />
          {editing && <EntryDialog entry={editing} onDone={() => setEditing(undefined)} />}
        </>
      )}
    </Page>
  )
}

/** The rules of every ranked mode, of every finished game, and the `current` ones. */
function useRulesToOffer(current: Rules): Rules[] {
  const played = useLinesScores(scoreboard, { best: 1 })?.entries.map(({ rules }) => rules) ?? []
  const ready = rankedModes.map((mode) => formatRules(mode.rules))
  return [...new Set([...ready, ...played, formatRules(current)])].flatMap((text) => {
    const read = parseRules(text)
    return read.ok ? read.rules : []
  })
}

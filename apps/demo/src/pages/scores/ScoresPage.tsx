import { formatRules, parseRules, type Rules } from '@lines/core'
import { useEffect, useState, type ReactElement } from 'react'
import { BackupCard } from './BackupCard.js'
import { useImport } from '../../state/importBackup.js'
import { nameOfRules, rankedModes } from '../../model/modes.js'
import { modeAt, rulesPath } from '../../model/routes.js'
import { changeSettings, useSettings } from '../../state/settings.js'
import { Switch } from '../../ui/fields.js'
import { Page } from '../../ui/layouts.js'
import { useWords } from '../../state/words.js'
import { readPlayedRules } from '../../addons/scoreboard/database.js'
import { Scoreboard } from '../../ui/Scoreboard.js'
import { useStandings } from '../../state/addons.js'
import { Stats } from './Stats.js'

/** The scoreboard and statistics of any rules, at first those of the mode last played, and the backup. */
export function ScoresPage(props: { rules?: Rules }): ReactElement {
  const words = useWords()
  const { fairOnly, mode } = useSettings()
  const [rules, setRules] = useState(() => props.rules ?? (modeAt(mode) ?? rankedModes[0]!).rules)
  const standings = useStandings(formatRules(rules))

  const [played, setPlayed] = useState<string[]>([])
  const { report } = useImport()
  // The standings tell the player if storage fails.
  useEffect(() => void readPlayedRules().then(setPlayed, () => undefined), [report])
  const options = [
    ...new Set([
      ...rankedModes.map((mode) => formatRules(mode.rules)),
      ...played,
      formatRules(rules),
    ]),
  ].flatMap((text) => {
    const read = parseRules(text)
    return read.ok ? read.rules : []
  })

  function choose(chosen: Rules): void {
    setRules(chosen)
    // Not a navigation, which would take the focus from the list.
    history.replaceState(null, '', `#/${rulesPath('scores', chosen)}`)
  }

  return (
    <Page title={words.scores}>
      {standings && (
        <>
          <section className="card">
            <label className="field">
              {words.rules}
              <select
                value={formatRules(rules)}
                onChange={(event) => choose(options[event.target.selectedIndex]!)}
              >
                {options.map((option) => (
                  <option key={formatRules(option)} value={formatRules(option)}>
                    {nameOfRules(option, words)}
                  </option>
                ))}
              </select>
            </label>
            <Scoreboard standings={standings} />
            <Switch
              label={words.fairOnly}
              on={fairOnly}
              onChange={(on) => changeSettings({ fairOnly: on })}
            />
          </section>
          <Stats standings={standings} />
          <BackupCard />
        </>
      )}
    </Page>
  )
}

import { colors } from '@lines/core'
import { LinesBall } from '@lines/react'
import type { ReactElement } from 'react'
import { Choice, Switch } from '../../ui/fields.js'
import { Page } from '../../ui/layouts.js'
import { languages } from '../../words/languages.js'
import { usePageWords } from '../../state/words.js'
import { choices, NAME_LENGTH } from '../../model/settings.js'
import { changeSettings, useSettings } from '../../state/settings.js'

/** The player's name and language, and how the game looks and sounds. */
export function SettingsPage(): ReactElement {
  const words = usePageWords()
  const settings = useSettings()
  return (
    <Page title={words.settings}>
      <section className="card form">
        <div className="balls">
          {colors.map((color) => (
            <LinesBall key={color} color={color} symbols={settings.symbols} />
          ))}
        </div>
        <Choice
          label={words.theme}
          options={choices.theme}
          value={settings.theme}
          nameOf={(theme) => (theme === 'auto' ? words.system : words.themes[theme])}
          onChange={(theme) => changeSettings({ theme })}
        />
        <Choice
          label={words.motion}
          options={choices.motion}
          value={settings.motion}
          nameOf={(motion) => (motion === 'system' ? words.system : words.motions[motion])}
          onChange={(motion) => changeSettings({ motion })}
        />
        <Choice
          label={words.speed}
          options={choices.speed}
          value={settings.speed}
          nameOf={(speed) => `${words.board.number(speed)}×`}
          onChange={(speed) => changeSettings({ speed })}
        />
        <Switch
          label={words.symbols}
          on={settings.symbols}
          onChange={(symbols) => changeSettings({ symbols })}
        />
        <Switch
          label={words.sound}
          on={settings.sound}
          onChange={(sound) => changeSettings({ sound })}
        />
      </section>
      <section className="card form">
        <label className="field">
          <span>{words.yourName}</span>
          <input
            value={settings.name}
            maxLength={NAME_LENGTH}
            autoComplete="nickname"
            onChange={(event) => changeSettings({ name: event.target.value })}
          />
        </label>
        <label className="field">
          <span>{words.language}</span>
          <select
            value={settings.language}
            onChange={(event) =>
              changeSettings({ language: choices.language[event.target.selectedIndex] })
            }
          >
            <option value="auto">{words.system}</option>
            {Object.entries(languages).map(([code, name]) => (
              <option key={code} value={code} lang={code}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <p className="small">{words.translated}</p>
      </section>
    </Page>
  )
}

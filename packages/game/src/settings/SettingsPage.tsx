import { useState, type ReactElement } from 'react'
import { EraseDialog, StartAfresh } from '../backup/index.js'
import { languages } from '../locales/languages.js'
import { choices, NAME_LENGTH } from '../model/settings.js'
import { useGame } from '../shell/context.js'
import { canVibrate } from '../shell/vibration.js'
import { Choice, Switch } from '../ui/fields.js'
import { Page } from '../ui/layouts.js'
import { ColorsCard } from './ColorsCard.js'

/** The player's name and language, and how the game looks and sounds, less what the host has decided. */
export function SettingsPage(): ReactElement {
  const { words, settings, looks, fixed, offer, visit } = useGame()
  const { changeSettings } = visit
  const [isErasing, setErasing] = useState(false)
  return (
    <Page
      title={words.settings}
      dialog={isErasing && <EraseDialog onDone={() => setErasing(false)} />}
    >
      <section className="lg-card lg-form">
        {fixed.theme === undefined && (
          <Choice
            label={words.theme}
            options={choices.theme}
            value={settings.theme}
            nameOf={(theme) => (theme === 'auto' ? words.system : words.themes[theme])}
            onChange={(theme) => changeSettings({ theme })}
          />
        )}
        {fixed.motion === undefined && (
          <Choice
            label={words.motion}
            options={choices.motion}
            value={settings.motion}
            nameOf={(motion) => (motion === 'system' ? words.system : words.motions[motion])}
            onChange={(motion) => changeSettings({ motion })}
          />
        )}
        {fixed.speed === undefined && (
          <Choice
            label={words.speed}
            options={choices.speed}
            value={settings.speed}
            nameOf={(speed) => `${words.board.number(speed)}×`}
            onChange={(speed) => changeSettings({ speed })}
          />
        )}
        {fixed.symbols === undefined && (
          <Switch
            label={words.symbols}
            on={settings.symbols}
            onChange={(symbols) => changeSettings({ symbols })}
          />
        )}
        <Switch
          label={words.sound}
          on={settings.sound}
          onChange={(sound) => changeSettings({ sound })}
        />
        {canVibrate(looks) && (
          <Switch
            label={words.vibration}
            on={settings.vibration}
            onChange={(vibration) => changeSettings({ vibration })}
          />
        )}
      </section>
      {!looks.renderBall && <ColorsCard />}
      <section className="lg-card lg-form">
        <label className="lg-field">
          <span>{words.yourName}</span>
          <input
            value={settings.name}
            maxLength={NAME_LENGTH}
            autoComplete="nickname"
            onChange={(event) => changeSettings({ name: event.target.value })}
          />
        </label>
        {fixed.language === undefined && (
          <label className="lg-field">
            <span>{words.languageLabel}</span>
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
        )}
        {(fixed.language === undefined || words.language !== 'en') && (
          <p className="lg-small">{words.translated}</p>
        )}
      </section>
      {offer.features.backup && <StartAfresh onAsk={() => setErasing(true)} />}
    </Page>
  )
}

import { formatRules, parseRules, presets } from '@lines/core'
import { useState, type ReactElement, type SyntheticEvent } from 'react'
import { rulesPath } from '../../model/routes.js'
import { changeSettings, useSettings } from '../../state/settings.js'
import { Choice, Switch } from '../../ui/fields.js'
import { Page } from '../../ui/layouts.js'
import { usePageWords } from '../../state/words.js'
import {
  checkForm,
  describeRange,
  formOf,
  numberFields,
  type CustomForm,
} from '../../model/customForm.js'
import { GamesUnderWay } from './GamesUnderWay.js'

/** The form for rules of the player's own. */
export function CustomPage(): ReactElement {
  const words = usePageWords()
  const [form, setForm] = useState(() => {
    const last = parseRules(useSettings.getState().custom)
    return formOf(last.ok ? last.rules : presets.standard)
  })
  const change = (changes: Partial<CustomForm>): void => setForm({ ...form, ...changes })
  const { rules, ranges } = checkForm(form)

  function onSubmit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault()
    event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus()
    if (!rules) return
    changeSettings({ custom: formatRules(rules) })
    location.assign(`#/${rulesPath('custom', rules)}`)
  }

  return (
    <Page title={words.modes.custom.name}>
      <GamesUnderWay />
      <form className="card form" noValidate onSubmit={onSubmit}>
        {numberFields.map((field) => (
          <div key={field}>
            <label className="field">
              <span>{words.fields[field]}</span>
              <input
                type="number"
                inputMode="numeric"
                value={form[field]}
                aria-invalid={field in ranges}
                aria-describedby={`${field}-error`}
                onChange={(event) => change({ [field]: event.target.value })}
              />
            </label>
            <p id={`${field}-error`} className="small error" aria-live="polite">
              {ranges[field] && describeRange(field, ranges[field], words)}
            </p>
          </div>
        ))}
        <Switch
          label={words.fields.diagonals}
          on={form.diagonals}
          onChange={(diagonals) => change({ diagonals })}
        />
        <Choice
          label={words.fields.preview}
          options={['none', 'colors', 'cells']}
          value={form.preview}
          nameOf={(preview) => words.previews[preview]}
          onChange={(preview) => change({ preview })}
        />
        <button className="button primary">{words.play}</button>
      </form>
    </Page>
  )
}

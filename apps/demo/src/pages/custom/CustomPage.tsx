import { colors, formatRules, parseRules, presets } from '@lines/core'
import { useState, type ReactElement, type SyntheticEvent } from 'react'
import { checkForm, describeRange, formOf, matters } from '../../model/customForm.js'
import type { CustomForm, NumberField } from '../../model/customForm.js'
import { rulesPath } from '../../model/routes.js'
import { changeSettings, useSettings } from '../../state/settings.js'
import { usePageWords } from '../../state/words.js'
import { Choice, NumberInput, Switch } from '../../ui/fields.js'
import { Page } from '../../ui/layouts.js'
import { GamesUnderWay } from './GamesUnderWay.js'

/** The form for rules of the player's own. */
export function CustomPage(): ReactElement {
  const words = usePageWords()
  const [form, setForm] = useState(() => {
    const last = parseRules(useSettings.getState().custom)
    return formOf(last.ok ? last.rules : presets.standard)
  })
  const change = (changes: Partial<CustomForm>): void => setForm({ ...form, ...changes })
  const { rules, ranges, clash } = checkForm(form)
  const goalColors = colors.filter((color, i) => i < Number(form.colorCount) || color === form.goal)
  const goals = ['none', 'score', 'board', ...goalColors] as const

  function onSubmit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault()
    event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus()
    if (!rules) return
    changeSettings({ custom: formatRules(rules) })
    location.assign(`#/${rulesPath('custom', rules)}`)
  }

  const number = (field: NumberField, label: string, placeholder?: string): ReactElement | false =>
    matters(form, field) && (
      <NumberInput
        {...{ label, placeholder }}
        value={form[field]}
        error={ranges[field] && describeRange(field, ranges[field], words)}
        onChange={(value) => change({ [field]: value })}
      />
    )
  const nameOfGoal = (goal: CustomForm['goal']): string =>
    goal === 'none' || goal === 'score' || goal === 'board'
      ? words.goalChoices[goal]
      : words.goalChoices.color(words.board[goal])

  const { fields } = words
  return (
    <Page title={words.modes.custom.name}>
      <GamesUnderWay />
      <form className="cards" noValidate onSubmit={onSubmit}>
        <section className="card form">
          <h2 className="label">{words.formParts.board}</h2>
          {number('width', fields.width)}
          {number('height', fields.height)}
          {number('colorCount', fields.colorCount)}
          {number('opening', fields.opening)}
          {number('spawn', fields.spawn)}
          {matters(form, 'preview') && (
            <Choice
              label={fields.preview}
              options={['none', 'colors', 'cells']}
              value={form.preview}
              nameOf={(preview) => words.previews[preview]}
              onChange={(preview) => change({ preview })}
            />
          )}
        </section>
        <section className="card form">
          <h2 className="label">{words.formParts.clearing}</h2>
          <Choice
            label={fields.shape}
            options={['lines', 'squares', 'blocks']}
            value={form.shape}
            nameOf={(shape) => words.shapes[shape]}
            onChange={(shape) => change({ shape })}
          />
          {number('lineLength', form.shape === 'blocks' ? fields.blockSize : fields.lineLength)}
          {matters(form, 'diagonals') && (
            <Switch
              label={fields.diagonals}
              on={form.diagonals}
              onChange={(diagonals) => change({ diagonals })}
            />
          )}
        </section>
        <section className="card form">
          <h2 className="label">{words.formParts.ending}</h2>
          <label className="field">
            <span>{fields.goal}</span>
            <select
              value={form.goal}
              onChange={(event) => change({ goal: goals[event.target.selectedIndex] })}
            >
              {goals.map((goal) => (
                <option key={goal} value={goal}>
                  {nameOfGoal(goal)}
                </option>
              ))}
            </select>
          </label>
          {number('goalScore', words.goalScore)}
          {number('turnLimit', fields.turnLimit, '∞')}
          {number('seconds', fields.seconds, '∞')}
          <Switch
            label={fields.passing}
            on={form.passing}
            onChange={(passing) => change({ passing })}
          />
        </section>
        <div role="status" className={clash ? 'outcome card' : 'outcome'}>
          {clash !== undefined && (
            <>
              <p className="result error">{words.badRules}</p>
              <p className="small" lang="en">
                {clash}
              </p>
            </>
          )}
        </div>
        <button className="button primary">{words.play}</button>
      </form>
    </Page>
  )
}

import { colors, formatRules, parseRules, presets } from '@lines/core'
import { useId, useRef, useState, type ReactElement } from 'react'
import { rulesPath } from '../model/routes.js'
import { useGame } from '../shell/context.js'
import { Button } from '../ui/buttons.js'
import { Choice, NumberInput, Switch } from '../ui/fields.js'
import { Page } from '../ui/layouts.js'
import { checkForm, formOf, matters } from './customForm.js'
import type { CustomForm, NumberField } from './customForm.js'
import { warningsOf, type Room } from './customWarnings.js'

/** The form for rules of the player's own. */
export function CustomPage(): ReactElement {
  const { words, visit, settings, navigate, root } = useGame()
  const [form, setForm] = useState(() => {
    const last = parseRules(settings.custom)
    return formOf(last.ok ? last.rules : presets.standard)
  })
  // It is of use only to a server, so it is shown only if the rules came with it.
  const [hasSecret] = useState(form.secret)
  const fieldsBox = useRef<HTMLDivElement>(null)
  const goalErrorId = useId()
  const { rules, errors } = checkForm(form, words)
  const goalColors = colors.filter((color, i) => i < Number(form.colorCount) || color === form.goal)
  const goals = ['none', 'score', 'board', ...goalColors] as const

  function change(changes: Partial<CustomForm>): void {
    const changed = { ...form, ...changes }
    setForm(changed)
    // Kept at once, so that a reload or another page does not cost the form.
    const valid = checkForm(changed, words).rules
    if (valid) visit.changeSettings({ custom: formatRules(valid) })
  }

  // Not a form's submit, which a sandboxed frame forbids.
  function play(): void {
    fieldsBox.current!.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus()
    if (rules) navigate(rulesPath('custom', rules))
  }

  const number = (field: NumberField, label: string, placeholder?: string): ReactElement | false =>
    matters(form, field) && (
      <NumberInput
        {...{ label, placeholder }}
        value={form[field]}
        error={errors[field]}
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
      <div
        ref={fieldsBox}
        className="lg-cards"
        onKeyDown={({ key, target }) =>
          key === 'Enter' && (target as Element).matches('input') && play()
        }
      >
        <section className="lg-card lg-form">
          <h2 className="lg-label">{words.formParts.board}</h2>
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
        <section className="lg-card lg-form">
          <h2 className="lg-label">{words.formParts.clearing}</h2>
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
        <section className="lg-card lg-form">
          <h2 className="lg-label">{words.formParts.ending}</h2>
          <div>
            <label className="lg-field">
              <span>{fields.goal}</span>
              <select
                value={form.goal}
                aria-invalid={errors.goal !== undefined}
                aria-describedby={goalErrorId}
                onChange={(event) => change({ goal: goals[event.target.selectedIndex] })}
              >
                {goals.map((goal) => (
                  <option key={goal} value={goal}>
                    {nameOfGoal(goal)}
                  </option>
                ))}
              </select>
            </label>
            <p id={goalErrorId} className="lg-small lg-error" aria-live="polite">
              {errors.goal}
            </p>
          </div>
          {number('goalScore', words.goalScore)}
          {number('turnLimit', fields.turnLimit, '∞')}
          {number('seconds', fields.seconds, '∞')}
          <Switch
            label={fields.passing}
            on={form.passing}
            onChange={(passing) => change({ passing })}
          />
          {hasSecret && (
            <Switch
              label={fields.secret}
              on={form.secret}
              onChange={(secret) => change({ secret })}
            />
          )}
        </section>
        <div role="status" className="lg-outcome">
          {rules &&
            warningsOf(rules, roomIn(root), words).map((warning) => (
              <p key={warning} className="lg-warning">
                {warning}
              </p>
            ))}
        </div>
        <Button tone="primary" onClick={play}>
          {words.play}
        </Button>
      </div>
    </Page>
  )
}

/** About the room that a board page leaves its board. On its side, a phone puts the rest beside it. */
function roomIn({ clientWidth, clientHeight }: HTMLElement): Room {
  const isOnItsSide = clientWidth > clientHeight && clientHeight <= 512
  return isOnItsSide
    ? { width: clientWidth - 272, height: clientHeight - 28 }
    : { width: clientWidth - 36, height: clientHeight - 208 }
}

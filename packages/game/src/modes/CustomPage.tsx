import { colors, formatRules, parseRules, presets } from '@lines/core'
import { useEffect, useId, useRef, useState, type ReactElement } from 'react'
import { nameOfGoal } from '../model/describeGoal.js'
import { isPieces } from '../model/goals.js'
import { rulesPath } from '../model/routes.js'
import { useGame } from '../shell/context.js'
import { Button } from '../ui/buttons.js'
import { Choice, NumberInput, Switch } from '../ui/fields.js'
import { Page } from '../ui/layouts.js'
import { checkForm, formOf, matters } from './customForm.js'
import type { CustomForm, NumberField } from './customForm.js'
import { warningsOf, type Room } from './customWarnings.js'
import { MapField } from './MapField.js'

/** The form for rules of the player's own. */
export function CustomPage(): ReactElement {
  const { words, visit, settings, navigate, root } = useGame()
  const [first] = useState(() => {
    const last = parseRules(settings.custom)
    return formOf(last.ok ? last.rules : presets.standard)
  })
  const [form, setForm] = useState(first)
  // It is of use only to a server, so it is shown only if the rules came with it.
  const hasSecret = first.secret
  const fieldsBox = useRef<HTMLDivElement>(null)
  const goalErrorId = useId()
  const { rules, errors } = checkForm(form, words)
  const goalColors = colors.filter((color, i) => i < Number(form.colorCount) || color === form.goal)
  const pieceGoals = form.pieces ? (['marks', 'stones'] as const) : []
  const goals = ['none', 'score', 'board', ...pieceGoals, ...goalColors] as const

  const change = (changes: Partial<CustomForm>): void => setForm({ ...form, ...changes })

  // Kept at once, so that a reload or another page does not cost the form.
  const custom = form !== first && rules && formatRules(rules)
  useEffect(() => {
    if (custom) visit.changeSettings({ custom })
  }, [visit, custom])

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

  const { fields } = words
  return (
    <Page title={words.modes.custom.name}>
      <div
        ref={fieldsBox}
        className="lg-cards"
        onKeyDown={({ key, target }) =>
          key === 'Enter' && (target as Element).matches('[type=number]') && play()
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
          <Switch
            label={words.formParts.pieces}
            on={form.pieces}
            onChange={(pieces) =>
              change({ pieces, goal: isPieces(form.goal) ? 'none' : form.goal })
            }
          />
          {form.pieces && (
            <MapField
              fields={form}
              error={errors.map}
              onChange={(changesTo) => setForm((form) => ({ ...form, ...changesTo(form) }))}
            />
          )}
          {number('wildEvery', fields.wildEvery, '–')}
          {number('hammers', fields.hammers, '0')}
          {number('bombs', fields.bombs, '0')}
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
                    {nameOfGoal(goal, words)}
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

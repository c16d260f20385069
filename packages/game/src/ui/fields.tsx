import { useId, type ReactElement } from 'react'

interface ChoiceProps<T> {
  label: string
  options: readonly T[]
  value: T
  nameOf: (option: T) => string
  onChange: (option: T) => void
}

/** One of a few options, side by side. */
export function Choice<T extends string | number>({
  label,
  options,
  value,
  nameOf,
  onChange,
}: ChoiceProps<T>): ReactElement {
  const id = useId()
  return (
    <div className="lg-field lg-stacked" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div className="lg-segments">
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={id}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{nameOf(option)}</span>
          </label>
        ))}
      </div>
    </div>
  )
}

interface NumberInputProps {
  label: string
  /** The text as it was typed, which may be no number. */
  value: string
  placeholder?: string
  error?: string
  onChange: (value: string) => void
}

/** A whole number, with its error under it. */
export function NumberInput(props: NumberInputProps): ReactElement {
  const { label, value, placeholder, error, onChange } = props
  const id = useId()
  return (
    <div>
      <label className="lg-field">
        <span>{label}</span>
        <input
          type="number"
          inputMode="numeric"
          {...{ value, placeholder }}
          aria-invalid={error !== undefined}
          aria-describedby={id}
          onChange={(event) => onChange(event.target.value)}
        />
      </label>
      <p id={id} className="lg-small lg-error" aria-live="polite">
        {error}
      </p>
    </div>
  )
}

/** On or off. */
export function Switch({
  label,
  on,
  onChange,
}: {
  label: string
  on: boolean
  onChange: (on: boolean) => void
}): ReactElement {
  return (
    <label className="lg-field">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  )
}

import { colors, type Color } from '@lines/core'
import { LinesBall } from '@lines/react'
import { useEffect, useId, useState } from 'react'
import type { CSSProperties, ReactElement, ReactNode } from 'react'
import { useGame } from '../shell/context.js'
import { useLatest } from '../shell/useLatest.js'
import { Button } from '../ui/buttons.js'
import { likenesses, paintNames, repaint, swatches } from './palette.js'
import { usualColorsIn } from './usualColors.js'

// A drag in the system's picker reports a colour at every frame, and each is a write to storage.
const SETTLE_MS = 80

const MOST_WARNINGS = 3

/** Lets the player paint each ball, and warns of two that look alike. */
export function ColorsCard(): ReactNode {
  const { words, settings, looks, visit, root } = useGame()
  const id = useId()
  const [ball, setBall] = useState<Color>()
  const [usual, setUsual] = useState(() => usualColorsIn(root))
  if (!usual) return null

  const paints = settings.ballColors
  const shown = ball && (paints[ball]?.hex ?? usual[ball])
  const draw = (color: Color): ReactElement => <LinesBall color={color} symbols={looks.symbols} />
  function choose(color: Color): void {
    // A host's colours may follow the theme, which is set on this same page.
    setUsual(usualColorsIn(root))
    setBall(color)
  }
  function paint(hex: string): void {
    const own = hex === usual![ball!] ? undefined : hex
    visit.changeSettings({ ballColors: repaint(paints, ball!, own) })
  }

  return (
    <section className="lg-card lg-colors" aria-labelledby={id}>
      <h2 id={id} className="lg-label">
        {words.colors.title}
      </h2>
      <div className="lg-dabs lg-dab-balls" role="radiogroup" aria-label={words.colors.pick}>
        {colors.map((color) => (
          <label key={color}>
            <input
              type="radio"
              name={`${id}-ball`}
              aria-label={words.board[color]}
              checked={color === ball}
              onChange={() => choose(color)}
            />
            {draw(color)}
          </label>
        ))}
      </div>
      {shown ? (
        <div className="lg-paints">
          <div className="lg-dabs" role="radiogroup" aria-label={words.colors.paint}>
            {paintNames.map((name) => (
              <label key={name} title={words.paints[name]}>
                <input
                  type="radio"
                  name={`${id}-paint`}
                  aria-label={words.paints[name]}
                  checked={swatches[name] === shown}
                  onChange={() => paint(swatches[name])}
                />
                <i style={{ '--_paint': swatches[name] } as CSSProperties} />
              </label>
            ))}
          </div>
          <AnyColor key={ball} hex={shown} onPick={paint} />
        </div>
      ) : (
        <p className="lg-small">{words.colors.pick}</p>
      )}
      <div className="lg-outcome" role="status">
        {likenesses(usual, paints)
          .slice(0, MOST_WARNINGS)
          .map(({ pair: [one, other], to }) => (
            <p key={one + other} className="lg-warning">
              {draw(one)}
              {draw(other)}
              <span>{words.colors.alike[to](words.board[one], words.board[other])}</span>
            </p>
          ))}
      </div>
      {(ball || Object.keys(paints).length > 0) && (
        <Button
          disabled={!Object.keys(paints).length}
          onClick={() => {
            // The button is about to be disabled, and would drop the focus.
            root.querySelector<HTMLElement>('.lg-dab-balls input')?.focus({ preventScroll: true })
            visit.changeSettings({ ballColors: {} })
          }}
        >
          {words.colors.usual}
        </Button>
      )}
    </section>
  )
}

/** The system's colour picker. */
function AnyColor({ hex, onPick }: { hex: string; onPick: (hex: string) => void }): ReactElement {
  const { words } = useGame()
  const [draft, setDraft] = useState<string>()
  const pick = useLatest(onPick)
  useEffect(() => {
    if (!draft) return undefined
    const timer = setTimeout(() => (pick.current(draft), setDraft(undefined)), SETTLE_MS)
    return () => clearTimeout(timer)
  }, [draft, pick])
  return (
    <label className="lg-field">
      <span>{words.colors.any}</span>
      <input type="color" value={draft ?? hex} onChange={(event) => setDraft(event.target.value)} />
    </label>
  )
}

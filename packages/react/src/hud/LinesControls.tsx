import { PASS, type Game, type Move } from '@lines/core'
import { forwardRef, useId, useImperativeHandle, useRef, useState } from 'react'
import type { ComponentPropsWithoutRef, MouseEvent, ReactElement } from 'react'
import { callHost } from '../callbacks.js'
import { classes } from '../classes.js'
import { needsTool } from '../gridMessages.js'
import { useChange, useLayoutEffect } from '../effects.js'
import { withEnglish } from '../messages.js'
import type { LinesStore } from '../store/state.js'
import { LinesTools } from './LinesTools.js'
import { useEscape } from '../useEscape.js'
import { BoardLooks, useLooks, type PartLooks } from './boardLooks.js'
import { LinesButton, takeFocus, type LinesButtonProps } from './LinesButton.js'
import { PassButton } from './PassButton.js'
import { takeShortcut } from './shortcuts.js'
import { useLinesState } from './useLinesState.js'

/** Which buttons there are. Redo follows `undo`. Pass needs the rule `passing`, Pause a clock, and `tools` a hammer or a bomb. */
export interface ButtonChoices {
  undo?: boolean | undefined
  /** `disabled` keeps its place. */
  newGame?: boolean | 'disabled' | undefined
  pass?: boolean | undefined
  pause?: boolean | undefined
  tools?: boolean | undefined
}

/** The props of `<LinesControls>`, with any props of a `div`. Its children are more `<LinesButton>`s. */
export interface LinesControlsProps extends PartLooks, ComponentPropsWithoutRef<'div'> {
  /** The store whose game they control. */
  store: LinesStore
  /** Buttons to leave out, such as `{ undo: false }`. */
  controls?: ButtonChoices | undefined
  /** A hint of `PASS` or of a tool lights up that button. */
  hint?: Move | null | undefined
  /** Starts the new game in place of the store's `newGame`, once the player has agreed. */
  onNewGame?: (() => void) | undefined
}

const ICONS = {
  redo: 'M15 5l4 4l-4 4M19 9h-9a5 5 0 0 0 0 10h3',
  pause: 'M9 6v12M15 6v12',
  resume: 'M8 6v12l10-6z',
}

/** Undo, Redo, the host's own buttons, the tools, Pass, Pause and New game. Each keeps its place, whatever the game does. */
export const LinesControls = forwardRef<HTMLDivElement, LinesControlsProps>(function LinesControls(
  { store, controls, hint, onNewGame, theme, messages, className, children, ...div },
  ref,
) {
  const looks = useLooks({ theme, messages })
  const words = withEnglish(looks.messages)
  // Not the game itself, or each pick and move would render every button.
  const rules = useLinesState(store, ({ game }) => game.position.rules)
  const over = useLinesState(store, ({ game }) => game.position.over)
  const canUndo = useLinesState(store, ({ game }) => game.position.turn > 0 && !game.expired)
  const canRedo = useLinesState(store, ({ game }) => game.position.turn < game.moves.length)
  const isBlocked = useLinesState(store, ({ game }) => rules.passing && needsTool(game.position))
  const earlier = useLinesState(store, (state) => state.earlier)
  const paused = useLinesState(store, (state) => state.paused)
  const held = useLinesState(store, (state) => state.held)
  const { undo, redo, makeMove, newGame, bringBack, setPaused, hold } = store.getState()
  const {
    undo: hasUndo = true,
    newGame: hasNewGame = true,
    pass = true,
    pause = true,
    tools = true,
  } = controls ?? {}

  const row = useRef<HTMLDivElement>(null)
  useImperativeHandle(ref, () => row.current!, [])
  const newGameButton = useRef<HTMLButtonElement>(null)
  const questionId = useId()
  // The question is about one game, and any change to that withdraws it.
  const [askedOf, setAskedOf] = useState<Game>()
  const isAsking = Boolean(askedOf)
  const isOutdated = useLinesState(store, ({ game }) => isAsking && game !== askedOf)
  function dropQuestion(): void {
    // An answer that has the focus is about to go.
    if (row.current!.matches(':focus-within')) newGameButton.current?.focus()
    setAskedOf(undefined)
  }
  useChange(isOutdated, () => (isOutdated ? dropQuestion() : undefined))
  useEscape(row, isAsking ? dropQuestion : undefined)
  useLayoutEffect(
    () => (isAsking && rules.seconds ? hold() : undefined),
    [isAsking, rules.seconds, hold],
  )

  const start = (): void => callHost(onNewGame ?? newGame)
  function pressNewGame({ detail }: MouseEvent): void {
    // The second click of a double click would take back what the first did.
    if (detail > 1) return
    const { game } = store.getState()
    if (game.moves.length && !over) setAskedOf(isAsking ? undefined : game)
    else start()
  }

  // A new game has nothing to undo, so the offer of the earlier one takes that button, or else New game.
  const isOffered = hasNewGame && earlier
  const wasOffered = useRef(false)
  function shared(label: string, hasOffer: boolean, props: LinesButtonProps): LinesButtonProps {
    if (!hasOffer || !hasNewGame) return { ...props, children: label }
    function onClick(event: MouseEvent<HTMLButtonElement>): void {
      if (event.detail > 1 && (wasOffered.current || isOffered)) return
      wasOffered.current = Boolean(isOffered)
      if (isOffered) bringBack()
      else props.onClick!(event)
    }
    return isOffered
      ? {
          ...props,
          onClick,
          disabled: false,
          className: `${props.className} lines-offer`,
          children: words.bringBack,
          otherLabel: label,
        }
      : { ...props, onClick, children: label, otherLabel: words.bringBack }
  }

  const icon = (name: keyof typeof ICONS, props: LinesButtonProps): ReactElement => (
    <LinesButton {...props} className={`lines-icon lines-${name}`} title={words[name]}>
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d={ICONS[name]} />
      </svg>
      <span className="lines-spoken">{words[name]}</span>
    </LinesButton>
  )

  return (
    <div
      {...div}
      ref={row}
      className={classes('lines-theme lines-controls', className)}
      data-theme={looks.theme}
      onKeyDown={(event) => (div.onKeyDown?.(event), takeShortcut(event, store, controls))}
    >
      <BoardLooks.Provider value={looks}>
        {hasUndo && (
          <LinesButton
            {...shared(words.undo, true, {
              className: 'lines-undo',
              disabled: !canUndo || paused,
              onClick: undo,
            })}
          />
        )}
        {hasUndo && icon('redo', { hidden: !canRedo, disabled: paused, onClick: redo })}
        {children}
        {tools && <LinesTools store={store} hint={hint} />}
        {pass && rules.passing && (
          <PassButton
            hint={hint}
            disabled={over || paused || Boolean(isBlocked)}
            onPass={() => makeMove(PASS)}
          />
        )}
        {pause &&
          Boolean(rules.seconds) &&
          icon(paused ? 'resume' : 'pause', {
            disabled: over || held,
            onClick: () => setPaused(!paused),
          })}
        {hasNewGame && (
          <LinesButton
            ref={newGameButton}
            {...shared(words.newGame, !hasUndo, {
              className: 'lines-new-game',
              disabled: hasNewGame === 'disabled',
              onClick: pressNewGame,
            })}
          />
        )}
        {/* It stands above the row, so no answer comes under the finger that asked. */}
        {isAsking && (
          <div className="lines-asking" part="panel">
            <div id={questionId} className="lines-question" role="alert" dir="auto">
              {words.askNewGame}
            </div>
            <LinesButton
              className="lines-confirm"
              aria-describedby={questionId}
              onClick={() => (dropQuestion(), start())}
            >
              {words.confirmNewGame}
            </LinesButton>
            <LinesButton
              ref={takeFocus}
              tone="primary"
              aria-describedby={questionId}
              onClick={dropQuestion}
            >
              {words.keepPlaying}
            </LinesButton>
          </div>
        )}
      </BoardLooks.Provider>
    </div>
  )
})

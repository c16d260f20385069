import type { Cell, PublicGame } from '@lines/core'
import { memo, useMemo } from 'react'
import type { ComponentPropsWithoutRef, KeyboardEvent, ReactElement, Ref, RefObject } from 'react'
import { classes } from '../classes.js'
import { focusFirst } from '../focus/focusFirst.js'
import { steerFocus } from '../focus/steerFocus.js'
import { useFocusable } from '../focus/useFocusable.js'
import { LinesGrid } from '../grid/LinesGrid.js'
import { splitNaming } from '../grid/naming.js'
import { needsTool } from '../gridMessages.js'
import type { LinesLooks } from '../looks.js'
import { rollsOn, type ShownGame } from '../playback/shownGame.js'
import { useAfterPaint } from '../playback/useAfterPaint.js'
import { useMotion } from '../playback/useMotion.js'
import { isPlaceholder } from '../store/dealing.js'
import type { LinesStore } from '../store/state.js'
import type { OfferChoices } from './Offer.js'
import { aimedIn, isOpen } from '../store/toolbox.js'
import { ToolButtons } from './ToolButtons.js'
import { BoardHud } from './BoardHud.js'
import { BoardLooks } from './boardLooks.js'
import { Box } from './Box.js'
import { LinesControls } from './LinesControls.js'
import { LinesRules } from './LinesRules.js'
import { PassButton } from './PassButton.js'
import { takeShortcut } from './shortcuts.js'
import { focusGridOn, Stage } from './Stage.js'
import type { Surroundings } from './surroundings.js'

/** The props of a board that are not about where its game is. */
export interface BoardProps<G extends PublicGame> {
  rootRef: Ref<HTMLDivElement>
  div: ComponentPropsWithoutRef<'div'>
  surroundings: Surroundings<G>
  looks: LinesLooks
}

interface FrameProps<G extends ShownGame> extends BoardProps<G> {
  /** For the element that holds the grid and its panels. */
  stage: RefObject<HTMLDivElement | null>
  game: G
  onPick: (cell: Cell | null) => void
  tools: OfferChoices
  /** Gives the board its clock, best score, buttons and shortcuts. */
  store?: LinesStore
  /** Whether the store is paused, and whether it is `held` so. */
  paused?: boolean
  held?: boolean
  /** Gives a board with no store its Pass button. */
  onPass?: (() => void) | undefined
}

/** The host's own element, and in it a game's grid with the HUD, the panels and the buttons. */
export function Frame<G extends ShownGame>(props: FrameProps<G>): ReactElement {
  const {
    rootRef,
    stage,
    game,
    store,
    held,
    onPick,
    onPass,
    tools: choices,
    looks,
    surroundings,
  } = props
  const [naming, { autoFocus, ...div }] = splitNaming(props.div)
  const root = useFocusable(rootRef, autoFocus, focusFirst)
  const { readOnly, theme, motion, messages, symbols, renderBall, hint } = looks
  const partLooks = useMemo(
    () => ({ theme, motion, messages, symbols, renderBall }),
    [theme, motion, messages, symbols, renderBall],
  )
  const paused = Boolean(props.paused || looks.paused)
  // The figures and the end panel wait for the frame in which a ball sets off, as the cells do.
  const rolls = useMotion(motion, stage) === 'full'
  const shown = useAfterPaint(game, stage, (before) => rolls && rollsOn(before, game))
  const { rules, over } = game.position

  const { hud: figures = true, fit, controls: chosen, renderGameOver } = surroundings
  const hud = Boolean(figures)
  const { explain = hud && fit !== 'contain' } = surroundings
  const undo = Boolean(store) && (chosen?.undo ?? hud)
  const newGame = Boolean(store) && (chosen?.newGame ?? hud)
  const pass = Boolean((store ?? onPass) && rules.passing) && (chosen?.pass ?? hud)
  const pause = Boolean(store && rules.seconds) && (chosen?.pause ?? hud)
  const tools = Boolean((store ?? onPass) && game.position.tools) && (chosen?.tools ?? hud)
  const controls = useMemo(
    () => ({ undo, newGame, pass, pause, tools }),
    [undo, newGame, pass, pause, tools],
  )
  const hasButtons = Object.values(controls).some(Boolean)
  const actions = readOnly ? undefined : store?.getState()
  const tool = aimedIn(choices.taken)
  const isAtImpasse =
    isOpen(shown) && !shown.sent && !isPlaceholder(shown.position) && needsTool(shown.position)

  function onKeyDown(event: KeyboardEvent): void {
    // A panel that has the focus may be about to go.
    const isOnStage = stage.current!.matches(':focus-within')
    if (actions && takeShortcut(event, store!, { undo, pause: chosen?.pause }) && isOnStage)
      focusGridOn(stage)
    steerFocus(event, event.currentTarget)
  }

  function drawButtons(): ReactElement | false {
    // A board that is read-only for a while keeps the room of its buttons, and its rules fill it.
    if (readOnly) return !explain && <div className="lines-controls" />
    if (store) return <MemoControls store={store} controls={controls} hint={hint} />
    const disabled = over || paused || Boolean(shown.sent)
    return (
      <div className="lines-controls">
        {tools && (
          <div className="lines-tools">
            <ToolButtons {...choices} {...{ hint, disabled }} position={game.position} />
          </div>
        )}
        {pass && <PassButton hint={hint} disabled={disabled || isAtImpasse} onPass={onPass!} />}
      </div>
    )
  }

  return (
    <div
      {...div}
      ref={root}
      className={classes('lines-board', div.className)}
      data-fit={fit || undefined}
      data-readonly={readOnly ? '' : undefined}
      data-over={over ? '' : undefined}
    >
      <BoardLooks.Provider value={partLooks}>
        <Box contains={fit === 'contain'} rules={rules} theme={theme} motion={motion}>
          <div className={hud ? 'lines-frame lines-card' : 'lines-frame'} onKeyDown={onKeyDown}>
            {hud && <BoardHud {...{ store, figures, paused }} position={shown.position} />}
            <Stage
              {...{ stage, paused, renderGameOver }}
              game={shown}
              offer={isAtImpasse && !readOnly ? choices : undefined}
              onPlayAgain={chosen?.newGame === false ? undefined : actions?.newGame}
              onResume={
                held || looks.paused || !actions ? undefined : () => actions.setPaused(false)
              }
            >
              <LinesGrid {...looks} {...naming} {...{ paused, game, tool, onPick }} />
            </Stage>
            {hasButtons && drawButtons()}
            {explain && (
              <div className={hasButtons && readOnly ? 'lines-footer lines-roomy' : 'lines-footer'}>
                <MemoRules rules={rules} />
              </div>
            )}
          </div>
        </Box>
        {div.children}
      </BoardLooks.Provider>
    </div>
  )
}

const MemoControls = memo(LinesControls)
const MemoRules = memo(LinesRules)

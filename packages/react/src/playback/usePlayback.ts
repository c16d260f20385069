import { useMemo, useRef, useState, type RefObject } from 'react'
import { callHost } from '../callbacks.js'
import { useChange, useLatest, useLayoutEffect } from '../effects.js'
import { cellIn, groundIn, pieceIn } from '../elements.js'
import type { LinesLooks } from '../looks.js'
import { later } from '../timers.js'
import { clockOf, playReply } from './animate.js'
import { streakAfter, withMood } from './mood.js'
import { performTurn } from './perform.js'
import type { ShownGame } from './shownGame.js'
import { timelineOf, type Actor } from './timeline.js'
import type { HeadStarts } from './useHeadStart.js'
import type { ResolvedMotion } from './useMotion.js'

// A pick is mostly followed by another within this time, whose frame can stop the first's reply too.
const NEXT_PICK_MS = 1000

interface Playback extends Pick<LinesLooks, 'onPlayback' | 'onClear' | 'onSettled'> {
  game: ShownGame
  /** Changes when the position does. */
  positionKey: string
  motion: ResolvedMotion | undefined
  speed: number
  headStarts: HeadStarts
}

/**
 * Plays `game.events` over cells that already show their result, and returns the actors while it
 * lasts. Selecting does not cut it; a new position does.
 */
export function usePlayback(
  grid: RefObject<HTMLElement | null>,
  playback: Playback,
): Actor[] | undefined {
  const { game, positionKey, motion, speed } = playback
  const { rules, board, turn, next, wilds } = game.position
  const latest = useLatest(playback)

  const show = useMemo(
    () => timelineOf(rules, game.events, motion === 'none' ? Infinity : speed, next),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a turn keeps the settings that it began with
    [positionKey],
  )
  // What a server has drawn, or a game that arrives in mid-play, is already at rest.
  const [settled, setSettled] = useState(!motion || turn || !game.events.length ? show : null)
  // StrictMode runs an effect twice, and must not repeat a callback.
  const progress = useRef({ show, cues: settled ? Infinity : 0, streak: { turn, clears: 0 } })

  useLayoutEffect(() => {
    const { game, motion, headStarts } = latest.current
    const headStart = headStarts.take(game)
    if (progress.current.show !== show) {
      const streak = streakAfter(progress.current.streak, game)
      progress.current = { show, cues: headStart.isTold ? 1 : 0, streak }
    }
    const done = progress.current
    if (done.cues > show.cues.length) return undefined

    // What follows the roll begins no earlier than now.
    const now = clockOf(grid.current!)
    const since = Math.max(headStart.at, now - show.roll)
    const lead = now - since
    const stops = show.duration
      ? [
          performTurn(grid.current!, game.position.rules, show, {
            since,
            fadeOnly: motion !== 'full',
          }),
        ]
      : []
    const stop = (): void => stops.splice(0).forEach((stopOne) => stopOne())
    const atTime = (at: number, run: () => void): void =>
      void stops.push(later(grid.current, at - lead, run))
    const events = withMood(game, done.streak)
    for (const [index, { at }] of [...show.cues.entries()].slice(done.cues)) {
      const event = events[index]!
      const tell = (): void => {
        done.cues++
        const { onPlayback, onClear } = latest.current
        callHost(onPlayback, event)
        if (onClear && event.type === 'clear') {
          const rects = event.cells.map((cell) =>
            cellIn(grid.current!, cell)!.getBoundingClientRect(),
          )
          callHost(onClear, { ...event, rects })
        }
      }
      if (at > lead) atTime(at, tell)
      else tell()
    }
    // Always a timer, so that a host which plays on from `onSettled` never nests its renders.
    atTime(show.duration, () => {
      stop()
      done.cues = Infinity
      if (show.duration) setSettled(show)
      const { game, onSettled } = latest.current
      if (!game.sent) callHost(onSettled)
      game.onRest?.()
    })
    return stop
  }, [show, grid, latest])

  useChange(game.refusal ?? game.selected, () => {
    const { refusal, selected } = game
    const cell = refusal?.move.from ?? selected
    if (cell === null) return undefined
    callHost(
      playback.onPlayback,
      refusal
        ? { type: 'refuse', ...refusal }
        : {
            type: 'select',
            cell,
            color: board[cell]!,
            ...(wilds?.includes(cell) && { wild: true as const }),
          },
    )
    // The wall or the stone that is in the way answers in place of the ball.
    const obstacle = refusal?.code === 'occupied' && groundIn(grid.current!, refusal.move.to)
    const piece = obstacle || pieceIn(grid.current!, cell)
    if (!piece || motion !== 'full') return undefined
    const reply = obstacle ? 'bump' : refusal ? 'shake' : 'hop'
    return playReply(piece, reply, 340 / speed, NEXT_PICK_MS)
  })

  return show.duration && show !== settled ? show.actors : undefined
}

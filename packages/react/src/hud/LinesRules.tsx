import type { Goal, Rules, RulesInput } from '@lines/core'
import { groupSize, pointsFor, resolveRules } from '@lines/core/kernel'
import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { classes } from '../classes.js'
import { withEnglish, type AllMessages } from '../messages.js'
import { useLooks, type PartLooks } from './boardLooks.js'

/** The props of `<LinesRules>`, with any props of a `p`. */
export interface LinesRulesProps
  extends Pick<PartLooks, 'messages'>, Omit<ComponentPropsWithoutRef<'p'>, 'children'> {
  /** The rules to explain. */
  rules: RulesInput
  /**
   * `line` says what clears and what wins. `full` adds how to move, what a group pays, the pieces and the limits.
   * @default 'line'
   */
  detail?: 'line' | 'full' | undefined
}

/**
 * Some rules in words, in the font and colour of the text around it.
 * @throws RangeError if the rules are invalid.
 */
export const LinesRules = forwardRef<HTMLParagraphElement, LinesRulesProps>(function LinesRules(
  { rules, detail, messages, className, ...p },
  ref,
) {
  const words = withEnglish(useLooks({ messages }).messages)
  const sentences = sentencesOf(resolveRules(rules), words, detail === 'full')
  return (
    <p part="rules" dir="auto" {...p} ref={ref} className={classes('lines-rules', className)}>
      {sentences.join(' ').replaceAll('。 ', '。')}
    </p>
  )
})

function sentencesOf(rules: Rules, words: AllMessages, inFull: boolean): string[] {
  const { shape = 'lines', goal, turnLimit, points, map, wildEvery, hammers, bombs } = rules
  const size = groupSize(rules)
  const clears = words.howToClear(shape, size, rules.diagonals)
  const wins = goal && howToWin(goal, words)
  // Two squares share a side, so they grow by two balls.
  const steps = (shape === 'squares' ? [0, 2, 4] : [0, 1, 2]).map((extra) => ({
    balls: size + extra,
    points: pointsFor(rules, size + extra),
  }))
  const isPerBall = steps.every((step) => step.points === step.balls * points.perExtra)
  const sentences = inFull
    ? [
        words.howToMove,
        clears,
        isPerBall ? words.pointsPerBall(points.perExtra) : words.pointsBySize(steps),
        words.aboutSpawn(rules.spawn),
        map?.includes('x') && words.aboutWalls,
        map?.includes('s') && words.aboutStones,
        map?.includes('m') && words.aboutMarks,
        wildEvery && rules.spawn && words.aboutWilds(wildEvery),
        hammers && words.aboutHammers(hammers),
        bombs && words.aboutBombs(bombs),
        wins,
        turnLimit && words.aboutTurnLimit(turnLimit),
        rules.seconds && words.aboutClock,
        rules.passing && words.aboutPass,
      ]
    : [clears, wins]
  return sentences.flatMap((sentence) => sentence || [])
}

function howToWin(goal: Goal, words: AllMessages): string {
  if ('score' in goal) return words.howToWin(goal)
  if (goal.clear === 'marks') return words.winByMarks
  if (goal.clear === 'stones') return words.winByStones
  return words.howToWin(goal.clear === 'board' ? {} : { color: words[goal.clear] })
}

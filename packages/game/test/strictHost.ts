// packages/testing/compile.test.ts compiles this with `exactOptionalPropertyTypes`.
import type { LinesEditorProps, LinesGameProps } from '@lines/game'
import type { LinesPuzzleProps, LinesReviewProps } from '@lines/game'

type Props = LinesEditorProps & LinesGameProps & LinesPuzzleProps & LinesReviewProps

export const messages: Props['messages'] = {
  hint: undefined,
  chartEnds: undefined,
  modes: { blitz: undefined, standard: { name: undefined } },
  chapters: { order: undefined },
  board: { score: undefined, ended: undefined },
  scoreboard: { name: undefined },
  transport: { replay: undefined },
  sentences: { does: undefined, causes: { couldWait: undefined } },
}

// @ts-expect-error Any other type is still refused.
export const wrong: Props['messages'] = { board: { score: 1 } }

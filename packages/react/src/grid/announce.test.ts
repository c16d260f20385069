import { expect, test } from 'vitest'
import { joinSentences } from './announce.js'

test.each([
  [['Moved', 'Score 5'], 'Moved. Score 5'],
  [['Moved.', 'You win!', 'Score 5'], 'Moved. You win! Score 5'],
  [['已移动。', 'Wait…', '', 'Done'], '已移动。 Wait… Done'],
  [['Moved (red)', 'Score 5.'], 'Moved (red). Score 5.'],
])('%j is spoken as "%s"', (sentences, spoken) => {
  expect(joinSentences(sentences)).toBe(spoken)
})

import { checkOptions, presets } from '@lines/core'
import fc from 'fast-check'

const between = (min, max) => fc.integer({ min, max })

/** Any valid rules with sides of at most `side`. */
const customRules = (side) =>
  fc.tuple(between(3, side), between(3, side)).chain(([width, height]) =>
    fc.record(
      {
        width: fc.constant(width),
        height: fc.constant(height),
        colorCount: fc.oneof(between(2, 3), between(2, 8)),
        lineLength: fc.oneof(fc.constant(3), between(3, Math.max(width, height))),
        diagonals: fc.boolean(),
        opening: between(1, (width * height) >> 1),
        spawn: between(1, Math.min(20, (width * height) >> 1)),
        preview: fc.constantFrom('none', 'colors', 'cells'),
        movesPerLevel: fc.oneof(fc.constant(0), between(0, 4)),
        points: fc.record(
          { line: between(0, 1000), perExtra: between(0, 1000), perExtraSquared: between(0, 1000) },
          { noNullPrototype: true },
        ),
      },
      { noNullPrototype: true },
    ),
  )

/** Mostly small boards, where lines, full boards and empty ones all come quickly. */
const format1Rules = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...Object.keys(presets)) },
  { weight: 12, arbitrary: customRules(6) },
  {
    weight: 6,
    arbitrary: fc.record({ opening: between(2, 3), spawn: between(1, 3) }).map((counts) => ({
      ...counts,
      width: 3,
      height: 3,
      lineLength: 3,
      colorCount: 2,
      diagonals: true,
    })),
  },
  { weight: 1, arbitrary: customRules(26) },
)

const format2Changes = fc.record(
  {
    goal: fc.oneof(
      fc.oneof(between(1, 20), between(1, 3000)).map((score) => ({ score })),
      fc.constantFrom('board', 'green', 'blue', 'red').map((clear) => ({ clear })),
    ),
    turnLimit: between(1, 30),
    seconds: between(1, 86_400),
    passing: fc.boolean(),
    shape: fc.constantFrom('lines', 'squares', 'blocks'),
    spawn: fc.constant(0),
  },
  { requiredKeys: [] },
)

/** Half of them add any mix of goals, limits, passing, shapes and no spawn that is not refused. */
export const anyRules = fc.oneof(
  format1Rules,
  fc
    .tuple(format1Rules, format2Changes)
    .map(([rules, changes]) => ({ ...(presets[rules] ?? rules), ...changes }))
    .filter((rules) => checkOptions({ rules }).ok),
)

/** Maps from nearly bare to mostly blocked. */
const anyMap = ({ width, height }) =>
  fc
    .constantFrom('.........xsm', '...xsm', '..x', '.s', '..m')
    .chain((characters) =>
      fc.array(fc.constantFrom(...characters), {
        minLength: width * height,
        maxLength: width * height,
      }),
    )
    .map((cells) => cells.map((at, i) => (i && i % width === 0 ? `/${at}` : at)).join(''))

/** Any rules of modest size, with any mix of pieces and tools that is not refused. */
export const rulesWithPieces = anyRules
  .map((rules) => checkOptions({ rules }).options.rules)
  .filter(({ width, height }) => width * height <= 100)
  .chain((rules) =>
    fc
      .record(
        {
          map: anyMap(rules),
          wildEvery: fc.oneof(between(2, 3), between(2, 12)),
          hammers: between(1, 3),
          bombs: between(1, 2),
          goal: fc.constantFrom({ clear: 'marks' }, { clear: 'stones' }, rules.goal),
        },
        { requiredKeys: [] },
      )
      .map((pieces) => ({ ...rules, ...pieces })),
  )
  .filter((rules) => checkOptions({ rules }).ok)

export const secretSeed = fc.stringMatching(/^[0-9a-f]{64}$/)

export const anySeed = fc
  .string({ unit: 'grapheme', minLength: 1, maxLength: 8 })
  .filter((seed) => seed.trim() && !/\p{Cc}/u.test(seed))

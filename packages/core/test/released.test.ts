import { createGame, decodeGame, encodeGame, formatRules, parseRules } from '@lines/core'
import { expect, test } from 'vitest'

// Release 0.1.0 wrote these. Best scores and saves are stored under them, so they never change.
test.each([
  ['standard', 'standard', 'L1-IIGFADDBAFBAhDAAAA1vkt5xy'],
  ['levels', 'levels', 'L1-KKIFBFDCKFFAhDAAAA0l5mifu'],
  ['classic', 'classic', 'L1-JJHFBFDBAKAChDAAAA0dci3rb'],
  ['lines95', 'lines95', 'L1-JJGFBDDBAFGBhDAAAA0m6xu36'],
  ['lines98', 'lines98', 'L1-JJHFBDDCAFGBhDAAAA0067re0'],
  [{ width: 10 }, 'standard width=10', 'L1-KIGFADDBAFBAhDAAAA1wcqrbp'],
  [{ height: 26 }, 'standard height=26', 'L1-IaGFADDBAFBAhDAAAA0gfq2ia'],
  [{ colorCount: 2 }, 'standard colorCount=2', 'L1-IICFADDBAFBAhDAAAA0b10jip'],
  [{ lineLength: 3 }, 'standard lineLength=3', 'L1-IIGDADDBAFBAhDAAAA0p9bmbr'],
  [{ diagonals: true }, 'standard diagonals=true', 'L1-IIGFBDDBAFBAhDAAAA13xq7pp'],
  [{ opening: 1 }, 'standard opening=1', 'L1-IIGFABDBAFBAhDAAAA0n59ggb'],
  [{ spawn: 20 }, 'standard spawn=20', 'L1-IIGFADUBAFBAhDAAAA0rswa11'],
  [{ preview: 'none' }, 'standard preview=none', 'L1-IIGFADDAAFBAhDAAAA0tj0v9z'],
  [{ movesPerLevel: 1000 }, 'standard movesPerLevel=1000', 'L1-IIGFADDBofFBAhDAAAA1xqswwl'],
  [{ points: { perExtra: 0 } }, 'standard points=5,0,0', 'L1-IIGFADDBAFAAhDAAAA0yon0z9'],
  [
    { preset: 'classic', width: 12, height: 7 },
    'classic width=12 height=7',
    'L1-MHHFBFDBAKAChDAAAA01e9p2c',
  ],
  [
    { preset: 'levels', movesPerLevel: 0 },
    'levels movesPerLevel=0',
    'L1-KKIFBFDCAFFAhDAAAA0pa3v9v',
  ],
  [
    { preset: 'lines98', preview: 'colors' },
    'lines95 colorCount=7',
    'L1-JJHFBDDBAFGBhDAAAA1hkiboo',
  ],
  [{ preset: 'lines98', colorCount: 6 }, 'lines95 preview=cells', 'L1-JJGFBDDCAFGBhDAAAA13iyxci'],
  [
    { width: 9, height: 9, diagonals: true },
    'lines95 points=5,1,0',
    'L1-JJGFBDDBAFBAhDAAAA0f8wmzv',
  ],
  [
    {
      points: { line: 1, perExtra: 2, perExtraSquared: 3 },
      movesPerLevel: 7,
      preview: 'none',
      spawn: 2,
      opening: 4,
      diagonals: true,
      lineLength: 4,
      colorCount: 3,
      height: 6,
      width: 5,
    },
    'levels width=5 height=6 colorCount=3 lineLength=4 opening=4 spawn=2 preview=none movesPerLevel=7 points=1,2,3',
    'L1-FGDEBECAHBCDhDAAAA04b3eh8',
  ],
])('%j keeps its key and its compact form', (input, key, word) => {
  const game = createGame({ rules: input, seed: 'a' })
  expect(formatRules(game.start.rules)).toBe(key)
  expect(parseRules(key).rules).toStrictEqual(game.start.rules)
  expect(encodeGame(game)).toBe(word)
  expect(decodeGame(word).game.start).toStrictEqual(game.start)
})

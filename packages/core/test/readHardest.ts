// Reads the hardest texts at the limit, and prints how many. `limits.test.ts` runs it in a small heap.
import { decodeGame, parseGame } from '@lines/core'
import { checksum } from '../src/record/checksum.js'
import { expand, hardRecords } from 'lines-testing/hostile'

for (const pattern of hardRecords) parseGame(expand(pattern, 5e6, 500_000))

const endlessSeed = expand('L1-JJHFBFDBAKAC«B»', 5e6 - 7)
console.log(hardRecords.length, decodeGame(endlessSeed + checksum(endlessSeed)).code)

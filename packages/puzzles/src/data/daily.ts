/** Provisional: three puzzles stand in until the mined ones replace them. */
export const provisional = [
  '.c.o../or...r/ccc.rp/..ob../.bo.bo/gg.ggg green 5d 2 b6c6 a6b6',
  'brrr.r/ggg.gb/.g.or./ooo.ob/.....b/.....b board 5d 4 d3d4 b3d2 e3e1 a1f3',
  '.b..../.oooo./g.rbo./g.r.b./ggr..b/g.r.br board 5d 6 e3f2 d3c2 b5a2 e6d3 f6c2',
]

/** One line for each day from 1 January 2027. */
export const dailyLines: readonly string[] = Array.from(
  { length: 730 },
  (_, i) => provisional[i % 3]!,
)

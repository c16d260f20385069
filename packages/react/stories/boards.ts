/** A game well under way. Red on g2 can finish row 5 at f5, and h8 is walled in. */
export const midGame = `
  ..g....b
  .cg...r.
  ..g.o...
  b......p
  .rrrr...
  ..b...c.
  o.b.pp.g
  o.....c.`

/** Green on a8 can finish a row and a column at once, on e3. */
export const cross = `
  b......o
  ..p.....
  gggg....
  ....g.c.
  .r..g...
  ....g..b
  ....g...
  g.o.....`

/** Eight cells are left. */
export const nearlyFull = `
  gborpcgb
  orpcgb.r
  pcg...pc
  gbor.cgb
  orpc.bor
  pcgb..pc
  gborpcgb
  orpcgbor`

/** Two cells are left, so any move is the last. */
export const lastMove = `
  gborpcgb
  orpcgbor
  pcgborpc
  gbo..cgb
  orpcgbor
  pcgborpc
  gborpcgb
  orpcgbor`

/** Blue on d8 can finish two squares at once, on d5. */
export const square = `
  .g....r.
  .g...rr.
  ........
  ..bbb..o
  ..b.b...
  p.......
  pp....c.
  ...b....`

/** Orange on h4 can join three groups into one block, on e4. */
export const block = `
  .g....r.
  .gg.o.r.
  ....o...
  ..oo...o
  ..o.o...
  p...o...
  pp....c.
  ...b....`

/** Two moves clear this board, such as a5-d2 and e5-d1. */
export const puzzle = {
  rules: { width: 5, height: 5, lineLength: 4, spawn: 0, goal: { clear: 'board' }, turnLimit: 2 },
  board: `
    ggg..
    rrr..
    .....
    .....
    r...g`,
} as const

/** All eight colours, for rules with `colorCount: 8`. */
export const everyColour = `
  ..g....b
  .cg...r.
  ..g.o.y.
  b.....yp
  .rrrr...
  ..b.s.c.
  o.b.pp.g
  os....c.`

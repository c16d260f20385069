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

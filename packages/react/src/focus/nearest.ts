/** A rectangle on the screen. */
export type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>

/** Where an arrow points. `sign` is 1 for right and down. */
export interface Direction {
  readonly isVertical: boolean
  readonly sign: 1 | -1
}

/** The direction of each arrow key. */
export const ARROWS: Partial<Record<string, Direction>> = {
  ArrowLeft: { isVertical: false, sign: -1 },
  ArrowRight: { isVertical: false, sign: 1 },
  ArrowUp: { isVertical: true, sign: -1 },
  ArrowDown: { isVertical: true, sign: 1 },
}

// Wider than any screen.
const OFF_ROW = 100_000

/** A box as one who looks in a direction sees it. */
function seen(
  box: Box,
  { isVertical, sign }: Direction,
): Record<'near' | 'far' | 'start' | 'end', number> {
  const { left, top, right, bottom } = box
  const [low, high, start, end] = isVertical
    ? [top, bottom, left, right]
    : [left, right, top, bottom]
  return sign > 0 ? { near: low, far: high, start, end } : { near: -high, far: -low, start, end }
}

/** How far one box is from another for an arrow, or `Infinity` if it does not lie that way. */
function distance(from: Box, to: Box, direction: Direction): number {
  const a = seen(from, direction)
  const b = seen(to, direction)
  const ahead = Math.max(0, b.near - a.far)
  const aside = Math.max(0, b.start - a.end, a.start - b.end)
  // Two in line may overlap, as a button does that sits on the grid's edge.
  const isMostlyPast =
    b.near >= (a.near + a.far) / 2 || (b.near > a.near && (b.near + b.far) / 2 >= a.far)
  if (b.near < a.far - 1 && (aside > 0 || !isMostlyPast)) return Infinity
  const offCentre = Math.abs(a.start + a.end - b.start - b.end) / 2
  // Pages are made of rows: Up and Down should skip none, and Left and Right keep to theirs while it lasts.
  const isInRow = b.start < a.end && a.start < b.end
  const detour = direction.isVertical ? aside / 2 : isInRow ? 0 : OFF_ROW + 2 * aside
  return ahead + detour + offCentre / 100
}

/** The index of the box that an arrow leads to from another, or -1. */
export function nearest(from: Box, boxes: readonly Box[], direction: Direction): number {
  const distances = boxes.map((box) => distance(from, box, direction))
  const least = Math.min(...distances)
  return least < Infinity ? distances.indexOf(least) : -1
}

/** Whether the middle of a box lies in another. */
export function isWithin(box: Box, around: Box): boolean {
  const x = (box.left + box.right) / 2
  const y = (box.top + box.bottom) / 2
  return x > around.left && x < around.right && y > around.top && y < around.bottom
}

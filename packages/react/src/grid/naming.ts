import type { AriaAttributes } from 'react'

/** The props that name and describe a grid for a screen reader. */
export type Naming = Pick<AriaAttributes, 'aria-label' | 'aria-labelledby' | 'aria-describedby'>

/**
 * Parts a `div`'s props into those that belong to the grid inside it, and the others. A screen reader
 * ignores the name of a plain `div`, so that keeps its name only if the host gave it a role.
 */
export function splitNaming<Props extends Naming & { role?: string }>(
  props: Props,
): [naming: Naming, others: Omit<Props, keyof Naming>] {
  if (props.role) return [{}, props]
  const { 'aria-label': label, 'aria-labelledby': by, 'aria-describedby': about, ...others } = props
  return [{ 'aria-label': label, 'aria-labelledby': by, 'aria-describedby': about }, others]
}

/** The attributes of a picture with a name, or of mere decoration. */
export function asPicture(name: string | undefined): AriaAttributes & { role?: 'img' } {
  return name ? { role: 'img', 'aria-label': name } : { 'aria-hidden': true }
}

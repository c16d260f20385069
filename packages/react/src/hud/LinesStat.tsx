import { forwardRef, type ComponentPropsWithoutRef, type ReactNode } from 'react'
import { classes } from '../classes.js'

/** The props of `<LinesStat>`, with any props of a `div`. Its children are the value. */
export interface LinesStatProps extends ComponentPropsWithoutRef<'div'> {
  /** Its `data-stat`, by which styles and tests find it. */
  name: string
  /** The words above the value. */
  label: ReactNode
}

/** One labelled figure in a `<LinesHud>`. */
export const LinesStat = forwardRef<HTMLDivElement, LinesStatProps>(function LinesStat(
  { name, label, className, children, ...div },
  ref,
) {
  return (
    <div
      part={`stat ${name}`}
      {...div}
      ref={ref}
      className={classes('lines-stat', className)}
      data-stat={name}
    >
      <dt className="lines-label">{label}</dt>
      <dd className="lines-value">{children}</dd>
    </div>
  )
})

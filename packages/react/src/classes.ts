/** Our class names for an element, followed by the host's `className` if there is one. */
export function classes(ours: string, className: string | undefined): string {
  return className ? `${ours} ${className}` : ours
}

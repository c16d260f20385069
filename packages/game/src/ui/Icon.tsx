import type { ReactElement } from 'react'

const speaker = 'M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z'
const star = 'M12 3.5l2.6 5.6l6 .7l-4.5 4.1l1.2 6L12 16.9l-5.3 3l1.2-6L3.4 9.8l6-.7z'
const paths = {
  sound: `${speaker}M15.5 9a4.2 4.2 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11`,
  muted: `${speaker}M16 9.5l5 5m0-5l-5 5`,
  scores:
    'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5c0 3 1 4.5 3.7 5M16 6h3.5c0 3-1 4.5-3.7 5M12 14v5m-3.5 1h7',
  settings:
    'M4 8h8m5 0h3M4 16h3m5 0h8M12 8a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M7 16a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0',
  down: 'M7 10l5 5l5-5',
  back: 'M14.5 6l-6 6l6 6',
  forward: 'M9.5 6l6 6l-6 6',
  tick: 'M5 12.5l4.5 4.5L19 7.5',
  star,
  emptyStar: star,
  close: 'M7 7l10 10m0-10L7 17',
  play: 'M8 5.5v13L18.5 12z',
  stepBack: 'M6.5 6v12M18 6.5v11L10 12z',
  stepOn: 'M17.5 6v12M6 6.5v11l8-5.5z',
  undo: 'M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3',
  restart: 'M5.5 4.5v4.5H10M5.8 9A7 7 0 1 1 5 12.5',
  redo: 'M15 5l4 4l-4 4M19 9h-9a5 5 0 0 0 0 10h3',
  eraser: 'M9 19l-5-5l9-9l7 7l-7 7zm0 0h11M8.5 9.5l7 7',
  bin: 'M5 7h14M10 7V4.5h4V7M7 7l.8 12.5h8.4L17 7M10.5 11v5m3-5v5',
  lock: 'M6.5 11h11v8.5h-11zM9 11V8a3 3 0 0 1 6 0v3',
  edit: 'M5 19l1-4L16 5l3 3L9 18z',
}

/** A line drawing as large as the text around it. Without a label, it is decoration. */
export function Icon({ name, label }: { name: keyof typeof paths; label?: string }): ReactElement {
  return (
    <svg
      className="lg-icon"
      data-icon={name}
      viewBox="0 0 24 24"
      {...(label ? { role: 'img' } : { 'aria-hidden': true })}
    >
      {label && <title>{label}</title>}
      <path d={paths[name]} />
    </svg>
  )
}

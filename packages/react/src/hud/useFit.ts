import { useRef, type Ref } from 'react'
import { useLayoutEffect } from '../effects.js'

// Below this many pixels, a grid scrolls in its box and shrinks no further.
const NARROWEST = 16

/** A ref for the box around a board's frame. While `contains`, the frame is the largest that fits it. */
export function useFit(contains: boolean): Ref<HTMLDivElement> {
  const ref = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const box = ref.current!
    // Hosts test in jsdom, which has no layout to observe.
    if (!contains || !window.ResizeObserver) return undefined
    let frame = 0
    // A frame later, because a browser reports an error if an observer resizes what it observes.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame)
      frame = requestAnimationFrame(() => fitInto(box))
    })
    observer.observe(box)
    observer.observe(box.firstElementChild!)
    fitInto(box)
    return () => {
      observer.disconnect()
      cancelAnimationFrame(frame)
      box.removeAttribute('data-layout')
      box.style.removeProperty('--_width')
    }
  }, [contains])
  return ref
}

/** Puts the HUD above the grid, or beside it if that makes the grid much larger. */
function fitInto(box: HTMLElement): void {
  const stacked = widestGrid(box, 'stacked')
  const beside = box.querySelector('.lines-card') ? widestGrid(box, 'beside') : 0
  if (beside > stacked * 1.25) lay(box, 'beside', beside)
  else if (stacked) lay(box, 'stacked', stacked)
  else lay(box, 'scrolls', box.clientWidth)
}

/** By trial, because the HUD's height depends on its width, its language and the host's styles. */
function widestGrid(box: HTMLElement, layout: string): number {
  const frame = box.firstElementChild as HTMLElement
  let [fits, tooWide] = [0, box.clientWidth + 1]
  while (tooWide - fits > 1) {
    const width = (fits + tooWide) >> 1
    lay(box, layout, width)
    if (frame.offsetHeight > box.clientHeight || frame.offsetWidth > box.clientWidth)
      tooWide = width
    else fits = width
  }
  return fits < NARROWEST ? 0 : fits
}

function lay(box: HTMLElement, layout: string, width: number): void {
  box.dataset.layout = layout
  box.style.setProperty('--_width', `${width}px`)
}

/** Gives the page's margins and the browser's bars the game's colour, until what it returns is called. */
export function followColours(game: Element): () => void {
  function paint(): void {
    const { backgroundColor, colorScheme } = getComputedStyle(game)
    Object.assign(document.documentElement.style, { backgroundColor, colorScheme })
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', backgroundColor)
  }

  const isDark = matchMedia('(prefers-color-scheme: dark)')
  // After the game's own frame, which would otherwise have to work out every style twice.
  const observer = new MutationObserver(() => requestAnimationFrame(() => setTimeout(paint)))
  observer.observe(game, { attributeFilter: ['data-theme'] })
  isDark.addEventListener('change', paint)
  paint()
  return () => {
    observer.disconnect()
    isDark.removeEventListener('change', paint)
  }
}

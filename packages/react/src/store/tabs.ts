/** Calls `onWrite` whenever another tab writes to storage. Returns a function that stops this. */
export function watchOtherTabs(onWrite: () => void): () => void {
  if (typeof window === 'undefined') return () => undefined
  window.addEventListener('storage', onWrite)
  return () => window.removeEventListener('storage', onWrite)
}

/** Storage in memory that can fill up or be denied. Each `tab()` is another page's view of it. */
export function createDisk(entries = {}) {
  const disk = {
    texts: new Map<string, string>(Object.entries(entries)),
    /** The most characters that it holds. */
    quota: Infinity,
    denied: false,
    written: [] as string[],
    used: () => [...disk.texts.values()].join('').length,
    tab: () => ({
      getItem: (key) => reach().get(key) ?? null,
      removeItem: (key) => void reach().delete(key),
      setItem(key, text) {
        const growth = text.length - (reach().get(key)?.length ?? 0)
        if (growth > 0 && disk.quota < Infinity && disk.used() + growth > disk.quota)
          throw new DOMException('No room.', 'QuotaExceededError')
        disk.texts.set(key, text)
        disk.written.push(key)
      },
    }),
  }
  function reach() {
    if (disk.denied) throw new DOMException('No.', 'SecurityError')
    return disk.texts
  }
  return disk
}

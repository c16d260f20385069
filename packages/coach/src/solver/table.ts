const MOST_SLOTS = 1 << 21

/** Positive numbers under 64-bit keys. It starts small and grows, and at its largest it takes no new keys. */
export class Table {
  // A slot is the two halves of a key, and then its value.
  #slots = new Int32Array(3 * 64)
  #mask = 63
  #count = 0

  /** The value under a key, or 0. */
  get(low: number, high: number): number {
    return this.#slots[this.#find(low, high) + 2]!
  }

  /** Stores a value under a key. */
  set(low: number, high: number, value: number): void {
    const at = this.#find(low, high)
    if (!this.#slots[at + 2]) {
      if (this.#count === MOST_SLOTS / 2) return
      this.#count++
    }
    this.#slots[at] = low
    this.#slots[at + 1] = high
    this.#slots[at + 2] = value
    if (2 * this.#count > this.#mask + 1) this.#grow()
  }

  #find(low: number, high: number): number {
    const slots = this.#slots
    for (let slot = low & this.#mask; ; slot = (slot + 1) & this.#mask) {
      const at = 3 * slot
      if (!slots[at + 2] || (slots[at] === low && slots[at + 1] === high)) return at
    }
  }

  #grow(): void {
    const old = this.#slots
    this.#slots = new Int32Array(2 * old.length)
    this.#mask = 2 * this.#mask + 1
    this.#count = 0
    for (let at = 0; at < old.length; at += 3)
      if (old[at + 2]) this.set(old[at]!, old[at + 1]!, old[at + 2]!)
  }
}

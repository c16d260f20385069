import { emitKeypressEvents, type Interface, type Key } from 'node:readline'

// Node waits this long, by default 500 ms, to see whether an Escape begins an arrow's sequence.
const ESCAPE_MS = 50

// A paste that goes quiet for this long has lost its closing mark, and must not hold the keyboard.
const PASTE_MS = 1000

// The letters in play, on the Russian, Ukrainian and Belarusian keyboards.
const CYRILLIC: Record<string, string> = {
  й: 'q',
  к: 'r',
  н: 'y',
  г: 'u',
  з: 'p',
  р: 'h',
  т: 'n',
  п: 'g',
}

/**
 * Calls back with each key's name: Node's, such as `up`, `return` or `h`, or like `ctrl+c`, or else
 * the character itself. A whole paste is the one key `paste`. Returns the function that stops this.
 */
export function readKeys(input: NodeJS.ReadableStream, onKey: (name: string) => void): () => void {
  let pastingUntil = 0

  function onKeypress(_: string, key: Key): void {
    const now = performance.now()
    if (key.name === 'paste-end') pastingUntil = 0
    else if (key.name === 'paste-start' || now < pastingUntil) pastingUntil = now + PASTE_MS
    else for (const name of namesOf(key)) onKey(name)
    if (key.name === 'paste-start') onKey('paste')
  }

  emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface)
  input.on('keypress', onKeypress)
  return () => input.off('keypress', onKeypress)
}

function namesOf({ name, ctrl, meta, sequence = '' }: Key): string[] {
  const character = sequence.replace('\x1b', '').toLowerCase()
  const own = name ? (ctrl ? `ctrl+${name}` : name) : (CYRILLIC[character] ?? character)
  // A slow link, or a busy process, delivers Escape and the next key as one.
  const followsEscape = name ? meta && name !== 'escape' : sequence.startsWith('\x1b')
  return followsEscape ? ['escape', own] : [own]
}

import { useState } from 'react'

/** A choice of on or off, and a function that flips it. The browser keeps it under `key`. */
export function useSwitch(key: string, initial: boolean): [boolean, () => void] {
  const [isOn, setOn] = useState(() => {
    try {
      return (localStorage.getItem(key) ?? String(initial)) === 'true'
    } catch {
      return initial
    }
  })
  function flip(): void {
    setOn(!isOn)
    try {
      localStorage.setItem(key, String(!isOn))
    } catch {
      // Where storage is blocked or full, the choice lasts for this visit.
    }
  }
  return [isOn, flip]
}

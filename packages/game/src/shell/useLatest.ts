import { useInsertionEffect, useRef } from 'react'

/** A ref to the newest committed value, for effects that must not start again when it changes. */
export function useLatest<T>(value: T): { readonly current: T } {
  const ref = useRef(value)
  useInsertionEffect(() => {
    ref.current = value
  })
  return ref
}

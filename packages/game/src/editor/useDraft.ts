import { useState } from 'react'
import type { Draft } from '../model/puzzleRules.js'

/** A draft with its history. */
export interface Drafting {
  draft: Draft
  /** Changes the draft. With `joins`, one undo takes this back together with the change before it. */
  edit: (change: (draft: Draft) => Draft, joins?: boolean) => void
  undo?: (() => void) | undefined
  redo?: (() => void) | undefined
}

const MOST_UNDOS = 200

/** Holds a draft, from the `first` on. */
export function useDraft(first: () => Draft): Drafting {
  const [{ drafts, at }, setHistory] = useState(() => ({ drafts: [first()], at: 0 }))
  const goTo = (to: number): (() => void) | undefined =>
    drafts[to] && (() => setHistory({ drafts, at: to }))
  return {
    draft: drafts[at]!,
    edit: (change, joins = false) =>
      setHistory((history) => {
        const current = history.drafts[history.at]!
        const next = change(current)
        if (next === current) return history
        const earlier = history.drafts.slice(0, joins ? history.at : history.at + 1)
        const drafts = [...earlier.slice(-MOST_UNDOS), next]
        return { drafts, at: drafts.length - 1 }
      }),
    undo: goTo(at - 1),
    redo: goTo(at + 1),
  }
}

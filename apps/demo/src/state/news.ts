import { create } from 'zustand'

/** The line that tells of new achievements, until a page with a board has shown it. */
export const useNews = create<{ text?: () => string }>(() => ({}))

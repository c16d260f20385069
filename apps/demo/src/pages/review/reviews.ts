import { encodeGame, type Game } from '@lines/core'
import { useEffect, useMemo } from 'react'
import { useStore } from 'zustand'
import { createReview, type Review, type ReviewState } from '../../addons/coach/review.js'
import { coach } from '../../state/addons.js'

// The latest few outlive their page, so that Back finds a review as it was left.
const KEPT = 4
const reviews = new Map<string, Review>()

/** The review of a game. The coach works on it while it is on screen. */
export function useReview(game: Game): ReviewState {
  const review = useMemo(() => reviewOf(game), [game])
  useEffect(() => review.connect(), [review])
  return useStore(review)
}

function reviewOf(game: Game): Review {
  const record = encodeGame(game)
  const review = reviews.get(record) ?? createReview(coach, game)
  reviews.delete(record)
  reviews.set(record, review)
  if (reviews.size > KEPT) reviews.delete(reviews.keys().next().value!)
  return review
}

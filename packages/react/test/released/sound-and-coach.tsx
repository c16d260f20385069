// A program written against the first release of these add-ons. It must compile in every later
// release: add to it, and change nothing that is here.
import type { Reason, ReviewedMove, Verdict, View } from '@lines/coach'
import { publicView, type Cell, type Game, type Move, type Position, type Rules } from '@lines/core'
import { LinesBoard, LinesGrid, type LinesPlaybackEvent, type LinesStore } from '@lines/react'
import * as addon from '@lines/react/coach'
import type {
  AskOptions,
  Coach,
  CoachError,
  CoachMessages,
  CoachOptions,
  Hint,
} from '@lines/react/coach'
import type { HintOptions, HintState, Remark, Review, ReviewState } from '@lines/react/coach'
import en from '@lines/react/coach/locales/en'
import ru from '@lines/react/coach/locales/ru'
import vi from '@lines/react/coach/locales/vi'
import zh from '@lines/react/coach/locales/zh'
import { createSounds, type Sounds, type SoundsError, type SoundsOptions } from '@lines/react/sound'

const soundsOptions: SoundsOptions = {
  volume: () => 0.5,
  onError: ({ code, message }: SoundsError): [string, string] => [code, message],
}
const sounds: Sounds = createSounds(soundsOptions)
export const soundMethods: {
  play: (event: LinesPlaybackEvent) => void
  fanfare: () => void
  close: () => void
}[] = [createSounds(), createSounds({ volume: 1 })]
export const codes: (CoachError | SoundsError)['code'][] = [
  'worker-blocked',
  'worker-failed',
  'bad-question',
  'audio-unavailable',
]

const coachOptions: CoachOptions = {
  onError: ({ code, message }: CoachError): [string, string] => [code, message],
  startWorker: async () => new Worker('worker.js'),
}
const coach: Coach = addon.createCoach(coachOptions)
export const cancellable: AskOptions = { signal: new AbortController().signal }
export const coachMethods: {
  hint: (
    view: View,
    options?: AskOptions,
  ) => Promise<{ move: Move; reasons: readonly Reason[] } | undefined>
  judge: (game: Game, options?: AskOptions) => Promise<ReviewedMove | undefined>
  solve: (
    position: Position,
    options?: AskOptions,
  ) => Promise<{ ok: true; moves: readonly Move[] } | { ok: false; code: string } | undefined>
  review: (game: Game) => Review
  close: () => void
}[] = [addon.createCoach(), addon.createCoach({ startWorker: () => new Worker('worker.js') })]
export const readReview = (review: Review): [ReviewState, () => void, () => void] => [
  review.getState(),
  review.subscribe(({ moves }) => moves),
  review.connect(),
]

const own: CoachMessages = {
  does: (reason: Reason) => reason.type,
  did: (reason: Reason) => reason.type,
  wouldHave: (move: string, reason: Reason) => move + reason.type,
  youPlayed: (move: string) => move,
  findsSafer: (move: string) => move,
  findsBetter: (move: string) => move,
  noReason: '',
  pass: '',
  failed: '',
  verdicts: { best: '', good: '', slip: '', blunder: '' } satisfies Record<Verdict, string>,
}
export const languages: CoachMessages[] = [en, ru, vi, zh, own]
export const words: {
  describeHint: (hint: Hint, messages?: Partial<CoachMessages>) => Remark
  describeMove: (move: ReviewedMove, rules: Rules, messages?: Partial<CoachMessages>) => Remark[]
  goodReason: (reasons: readonly Reason[]) => Reason | undefined
} = addon
export const readRemark = (
  remark: Remark,
): { move: Move; text: string; cells: readonly Cell[]; tone: 'good' | 'bad' } => remark

export function Host({
  store,
  game,
  remarks,
}: {
  store: LinesStore
  game: Game
  remarks: Remark[]
}) {
  const options: HintOptions = { messages: { noReason: '' }, onHint: ({ move }: Hint) => move }
  const hint: HintState = addon.useHint(coach, store, options)
  const held: {
    status: 'idle' | 'thinking' | 'shown' | 'failed'
    text: string
    reasons: readonly Reason[]
  }[] = [addon.useHint(coach, game), addon.useHint(coach, publicView(game))]
  const review: {
    moves: readonly ReviewedMove[]
    total: number
    status: 'idle' | 'running' | 'stopped' | 'failed' | 'done'
    stop: () => void
    resume: () => void
  } = addon.useReview(coach, held.length ? game : null)
  return (
    <>
      <LinesBoard
        store={store}
        hint={hint.move}
        highlights={hint.highlights}
        onPlayback={sounds.play}
      />
      <LinesGrid game={game} highlights={remarks} />
      <button onClick={hint.ask} onBlur={hint.cancel} onFocus={review.stop} />
    </>
  )
}

import { colors, type Game, type Rules } from '@lines/core'
import { groupSize } from '@lines/core/kernel'
import { useEffect, useMemo, useState, type ReactElement } from 'react'
import type { Words } from '../locales/en.js'
import { pieces } from '../model/map.js'
import { isFlagged, setFlag } from '../model/marks.js'
import { codeOf, draftOf, optionsOfDraft, type Draft } from '../model/puzzleRules.js'
import { wipe, type Brush } from '../model/sketch.js'
import { useGame, useProfile } from '../shell/context.js'
import { useKeys } from '../shell/keys.js'
import { share } from '../shell/share.js'
import { useLatest } from '../shell/useLatest.js'
import { Button } from '../ui/buttons.js'
import { Canvas } from '../ui/Canvas.js'
import { Icon } from '../ui/Icon.js'
import { BoardPage } from '../ui/layouts.js'
import { Palette } from '../ui/Palette.js'
import { BLANK, draftIn } from './draft.js'
import { flawOf, type Flaw } from './flaw.js'
import { RulesCard } from './RulesCard.js'
import { useDraft } from './useDraft.js'
import { useSolver, type Answer } from './useSolver.js'

const BRUSHES: readonly Brush[] = [...colors, 'wild', ...pieces, null]

/** The editor, on a game's position or else on the player's last draft. */
export function EditorPage({ game }: { game?: Game }): ReactElement {
  const whole = useGame()
  const { words, visit, offer, navigate, linkTo } = whole
  const { profile } = visit
  const { draft, edit, undo, redo } = useDraft(() =>
    game ? draftOf(game.position) : (draftIn(profile.getState().settings.draft) ?? BLANK),
  )
  const [brush, setBrush] = useState<Brush>('green')
  const flaw = useMemo(() => flawOf(draft), [draft])
  const answer = useSolver(flaw ? undefined : draft)
  const moves = typeof answer === 'number' ? answer : undefined
  // One that the solver could not judge may still be played, with no limit.
  const options = useMemo(
    () => (moves || answer === 'too-hard' ? optionsOfDraft(draft, moves) : undefined),
    [draft, moves, answer],
  )
  const code = useMemo(() => options && codeOf(options), [options])
  const isKept = useProfile(({ puzzles }) => isFlagged(puzzles[code ?? ''], 'kept'))
  useEffect(() => options && visit.host().onChange?.(options), [visit, options])
  useKeptDraft(draft)
  useKeys((event) => {
    if (!(event.ctrlKey || event.metaKey) || event.code !== 'KeyZ') return
    event.preventDefault()
    ;(event.shiftKey ? redo : undo)?.()
  })

  const path = `puzzle/${code}`
  return (
    <BoardPage
      title={words.editor.title}
      back="puzzles"
      rules={draft.rules as Rules}
      hud={<Palette className="lg-hud" brushes={BRUSHES} brush={brush} onChange={setBrush} />}
      board={<Canvas {...{ edit, brush }} sketch={draft} flawed={flaw?.cells} />}
      controls={
        <>
          <Button className="lg-step" disabled={!undo} onClick={undo}>
            <Icon name="undo" label={words.board.undo} />
          </Button>
          <Button className="lg-step" disabled={!redo} onClick={redo}>
            <Icon name="redo" label={words.board.redo} />
          </Button>
          <Button
            className="lg-step"
            disabled={flaw?.name === 'empty' && !draft.rules.map}
            onClick={() => edit(wipe)}
          >
            <Icon name="bin" label={words.editor.clear} />
          </Button>
          <Button tone="primary" disabled={!code} onClick={() => navigate(path)}>
            {words.editor.test}
          </Button>
        </>
      }
    >
      <p className="lg-mode-line lg-task lg-finding" role="status" data-solved={moves && ''}>
        {describe(draft, flaw, answer, words)}
      </p>
      {offer.has('puzzles') && (
        <div className="lg-buttons">
          <Button
            disabled={!code}
            aria-pressed={isKept}
            onClick={() => setFlag(profile, code!, 'kept', !isKept)}
          >
            {isKept ? words.editor.kept : words.editor.keep}
          </Button>
          <Button disabled={!code} onClick={() => void share(linkTo(path) ?? `#/${path}`, whole)}>
            {words.share}
          </Button>
        </div>
      )}
      <RulesCard {...{ draft, edit }} />
    </BoardPage>
  )
}

/** Once a draft is edited, it is kept in the profile, and the address no longer names what it began as. */
function useKeptDraft(draft: Draft): void {
  const game = useLatest(useGame())
  const [first] = useState(draft)
  const [isEdited, setEdited] = useState(false)
  if (draft !== first && !isEdited) setEdited(true)
  useEffect(() => {
    if (!isEdited) return
    game.current.visit.profile.set('draft', draft)
    game.current.step('editor')
  }, [game, draft, isEdited])
}

function describe(
  draft: Draft,
  flaw: Flaw | undefined,
  answer: Answer | undefined,
  words: Words,
): string {
  const { findings } = words
  if (flaw?.name === 'tooFew')
    return findings.tooFew(words.board[flaw.color], groupSize(draft.rules))
  if (flaw) return findings[flaw.name]
  return typeof answer === 'number' ? findings.solved(answer) : findings[answer ?? 'searching']
}

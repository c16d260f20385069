import type { RulesInput } from '@lines/core'
import { LinesBoard, LinesPanel, useLinesState, useLinesStore } from '@lines/react'
import { createSounds } from '@lines/react/sound'
import type { ReactElement } from 'react'

const rules: RulesInput = {
  width: 7,
  height: 7,
  colorCount: 4,
  lineLength: 4,
  diagonals: true,
  opening: 9,
  goal: { score: 20 },
  seconds: 60,
}

const sounds = createSounds()

interface PromotionProps {
  hasSound: boolean
  onFlipSound: () => void
}

/** A minute to reach the goal, with a discount code for a win. */
export function Promotion({ hasSound, onFlipSound }: PromotionProps): ReactElement {
  // With a `storageKey`, the game and its clock wait for a visitor who closes the dialog.
  const store = useLinesStore({ rules, storageKey: 'sweet-minute' })
  const hasBegun = useLinesState(store, ({ game }) => game.position.turn > 0)
  return (
    <>
      <LinesBoard
        store={store}
        fit="contain"
        theme="inherit"
        controls={{ undo: false, newGame: false, pause: false }}
        onPlayback={hasSound ? sounds.play : undefined}
        renderGameOver={({ game }) =>
          game.position.outcome === 'goal' ? (
            <LinesPanel title="You won 15% off" data-outcome="goal">
              <p>Use this code at the checkout.</p>
              <code>SWEET15</code>
            </LinesPanel>
          ) : (
            <LinesPanel title={game.position.outcome === 'time' ? 'Time is up' : 'The jar is full'}>
              <button className="action" onClick={() => store.getState().newGame()}>
                Try again
              </button>
            </LinesPanel>
          )
        }
      />
      <footer>
        {/* It keeps its room, so that the board does not shift under the first move. */}
        <span style={{ visibility: hasBegun ? 'hidden' : 'visible' }}>
          Your first move starts the clock.
        </span>
        <label>
          <input type="checkbox" checked={hasSound} onChange={onFlipSound} /> Sound
        </label>
      </footer>
    </>
  )
}

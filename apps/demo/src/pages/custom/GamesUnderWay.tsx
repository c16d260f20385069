import { useLayoutEffect, useState, type ReactElement } from 'react'
import { describeRules } from '../../model/describeRules.js'
import type { KeptGame } from '../../state/games.js'
import { games } from '../../state/player.js'
import { usePageWords } from '../../state/words.js'

/** The games under way that no list of modes leads to, because a link or the form started them. */
export function GamesUnderWay(): ReactElement | undefined {
  const words = usePageWords()
  const [kept, setKept] = useState<KeptGame[]>([])
  useLayoutEffect(() => {
    const read = (): void =>
      setKept(games.underWay().filter(({ mode }) => typeof mode.start === 'string'))
    read()
    addEventListener('storage', read)
    return () => removeEventListener('storage', read)
  }, [])

  if (!kept.length) return undefined
  return (
    <section className="card">
      <h2 className="label">{words.underWay}</h2>
      {kept.map(({ mode, game: { position } }) => (
        <a key={mode.path} className="button two-lines resume" href={`#/${mode.address}`}>
          <span>{describeRules(mode.rules, words)}</span>
          <small>
            {`${words.modes[mode.name].name} · ${words.board.result(position.score, position.turn)}`}
          </small>
        </a>
      ))}
    </section>
  )
}

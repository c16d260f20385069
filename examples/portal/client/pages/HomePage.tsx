import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { Marbles } from '../parts/Marbles.js'
import { usePlayer } from '../player/player.js'

const SHELF = [
  ['daily', 'The Daily', 'One board for everyone, new each day.', '..y../.yyy./bbbbb'],
  ['tea', 'Tea break', 'Twenty moves, while the kettle boils.', '.p.p./gggg./.gg.g'],
  ['puzzles', 'Puzzles', 'A few moves, and one way through.', 'r...b/.r.b./p.r..'],
  ['blitz', 'Blitz', 'Think fast. The clock is running.', '..oo./.ooo./.oo..'],
] as const

/** The front page. */
export function HomePage(): ReactNode {
  const { account } = usePlayer()
  return (
    <div className="sheet">
      <title>Rainy Day</title>
      <section className="hero">
        <div>
          <h1>
            Let it rain. <em>Line up five.</em>
          </h1>
          <p>Small games for slow afternoons. Begin on your laptop, and finish on the bus.</p>
          <p className="choices">
            <Link to="/games/lines" className="pill">
              Play Lines
            </Link>
            {!account && <Link to="/sign-up">Create an account</Link>}
          </p>
        </div>
        <Marbles rows="b...y./.g...b/rrrrR./.p..../..y..g/g.b..." />
      </section>
      <h2>On the shelf</h2>
      <ul className="shelf">
        {SHELF.map(([path, title, words, rows]) => (
          <li key={path}>
            <Link to={`/games/lines/${path}`} className="card">
              <Marbles rows={rows} />
              <h3>{title}</h3>
              <p>{words}</p>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  )
}

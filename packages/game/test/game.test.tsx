import { createGame, encodeGame, formatCell, legalMoves } from '@lines/core'
import { LinesGame, LinesReview } from '@lines/game'
import { puzzles } from '@lines/puzzles'
import { createProfile } from '@lines/react/profile'
import {
  act,
  cleanup,
  configure,
  fireEvent,
  render,
  screen,
  waitFor,
  within,
} from '@testing-library/react'
import { StrictMode, useState } from 'react'
import { renderToString } from 'react-dom/server'
import { expect, test, vi } from 'vitest'
import { finishedGame } from './games.js'

// A page's code is compiled when it is first opened.
configure({ asyncUtilTimeout: 30_000 })

const link = (name, root = document.body) => within(root).findByRole('link', { name })
const title = (name, root = document.body) => within(root).findByRole('heading', { level: 1, name })
const ballsIn = (root) => root.querySelectorAll('[data-color]').length

async function mount(props = {}) {
  const events = []
  const profile = props.profile ?? createProfile()
  const game = (more?) => (
    <LinesGame profile={profile} onEvent={(event) => events.push(event)} {...props} {...more} />
  )
  const { container, rerender } = render(game(), { wrapper: StrictMode })
  const root = container.firstElementChild
  await title(undefined, root)
  return { root, events, profile, update: (more) => rerender(game(more)) }
}

function play(root, rules, moves) {
  for (const { from, to } of moves)
    for (const cell of [from, to])
      fireEvent.click(root.querySelector(`[data-cell=${formatCell(rules, cell)}]`))
}

const dealt = createGame({ seed: 'guest' })
const challenge = `challenge/${encodeGame(dealt)}/5`
const playOneMove = (root) => play(root, dealt.start.rules, legalMoves(dealt.position).slice(0, 1))

test('a server renders an empty frame, whatever the profile holds', () => {
  for (const profile of [undefined, createProfile()])
    expect(renderToString(<LinesGame profile={profile} theme="dark" />)).toMatch(
      /^<div [^>]*class="lines-theme lines-game" data-theme="dark"[^>]*><\/div>$/,
    )
})

test('two games on a page leave each other and the page alone', async () => {
  const pageOf = () => [
    location.href,
    history.length,
    document.title,
    document.documentElement.cloneNode().outerHTML,
    document.body.cloneNode().outerHTML,
  ]
  const before = pageOf()
  const one = await mount({ defaultPath: challenge })
  const two = await mount({ defaultPath: challenge, language: 'ru' })
  expect(document.activeElement).toBe(document.body)
  playOneMove(one.root)
  playOneMove(two.root)

  const undo = { key: 'z', ctrlKey: true }
  expect(fireEvent.keyDown(document.body, undo)).toBe(true)
  fireEvent.keyDown(two.root, undo)
  expect([ballsIn(one.root), ballsIn(two.root)]).toEqual([6, 3])

  const clipboardData = { files: [], getData: () => '#/settings' }
  expect(fireEvent.paste(document.body, { clipboardData })).toBe(true)
  fireEvent.paste(one.root, { clipboardData })
  fireEvent.click(await within(one.root).findByLabelText('Retro'))
  expect([one, two].map(({ root }) => [root.dataset.theme, root.lang])).toEqual([
    ['retro', 'en'],
    ['auto', 'ru'],
  ])
  await title('Вызов', two.root)
  expect(pageOf()).toEqual(before)
})

test('a host that holds the path hears of each page, and of a run of steps only once', async () => {
  const heard = []
  function Host() {
    const [profile] = useState(createProfile)
    const [path, setPath] = useState('')
    return (
      <LinesGame
        {...{ profile, path }}
        hrefFor={(path) => `/games/lines/${path}`}
        onNavigate={(path, { replace }) => (heard.push([path, replace]), setPath(path))}
      />
    )
  }
  render(<Host />)
  expect(await link('Scores')).toHaveAttribute('href', '/games/lines/scores')
  fireEvent.click(await link('Scores'))
  const rules = await screen.findByRole('combobox')
  for (const value of ['classic', 'levels', 'lines95'])
    fireEvent.change(rules, { target: { value } })
  fireEvent.click(await link(/^Achievements/))
  await title('Achievements')
  fireEvent.click(await link('Back'))
  expect(await screen.findByRole('combobox')).toHaveValue('lines95')
  expect(heard).toEqual([
    ['standard', true],
    ['scores', false],
    ['scores/lines95', true],
    ['achievements', false],
    ['scores/lines95', false],
  ])
})

test('a link is left to a new tab only if the host has an address for it', async () => {
  const middle = new MouseEvent('auxclick', { button: 1, bubbles: true, cancelable: true })
  await mount()
  expect(fireEvent.click(await link('Settings'), { ctrlKey: true })).toBe(false)
  await title('Settings')
  expect(fireEvent(await link('Back to the game'), middle)).toBe(false)
  await title('Standard')
  cleanup()

  await mount({ hrefFor: (path) => `#${path}` })
  expect(fireEvent.click(await link('Settings'), { ctrlKey: true })).toBe(true)
})

test('a link of the host’s own opens when it is pasted', async () => {
  const { root } = await mount({ hrefFor: (path) => `/games/lines/${path}` })
  const text = `Try this: ${location.origin}/games/lines/puzzle/order-3.`
  fireEvent.paste(root, { clipboardData: { files: [], getData: () => text } })
  expect(await title('Order 3')).toBeInTheDocument()
})

test('what the host decides or leaves out is nowhere on offer', async () => {
  const { root } = await mount({
    ...{ theme: 'inherit', language: 'en', messages: { modes: { blitz: { name: 'Rush' } } } },
    modes: [{ name: 'summer', title: 'Summer', rules: 'classic turnLimit=20' }, 'blitz'],
    features: {
      ...{ journey: false, puzzles: false, coach: false },
      ...{ lesson: false, achievements: false, backup: false },
    },
  })
  const paths = () => [...root.querySelectorAll('a')].map(({ hash }) => hash.slice(2))
  await title('Summer')
  await link('Rush')
  expect(new Set(paths())).toEqual(new Set(['summer', 'blitz', 'modes', 'scores', 'settings']))
  expect(screen.queryByRole('button', { name: 'Hint' })).toBeNull()

  fireEvent.click(await link('Settings'))
  await screen.findByText('Motion')
  for (const gone of ['Theme', 'Language', 'Start afresh'])
    expect(screen.queryByText(gone)).toBeNull()
})

test('the host is told of a title, a start, an end, a solved puzzle and an achievement', async () => {
  const game = finishedGame('events')
  const { root, events, update } = await mount({ path: `challenge/${encodeGame(game)}` })
  play(root, game.start.rules, game.moves)
  const [{ id, options, solution }] = puzzles
  update({ path: `puzzle/${id}` })
  await title('First lines 1')
  play(root, createGame(options).start.rules, solution)
  await waitFor(() => expect(events).toContainEqual({ type: 'achievement', id: 'firstPuzzle' }))
  expect(events).toContainEqual({ type: 'title', title: 'Challenge', language: 'en' })
  expect(events.filter(({ type }) => !['title', 'achievement'].includes(type))).toMatchObject([
    { type: 'start', mode: 'challenge', game: { moves: game.moves.slice(0, 1) } },
    { type: 'end', mode: 'challenge', game: { position: game.position } },
    { type: 'solved', puzzle: id, unaided: true },
  ])
})

test('a paused game takes no move, by a pick or a key', async () => {
  const { root, update } = await mount({ defaultPath: challenge, paused: true })
  playOneMove(root)
  expect(ballsIn(root)).toBe(3)
  update({ paused: false })
  playOneMove(root)
  update({ paused: true })
  fireEvent.keyDown(root, { key: 'z', ctrlKey: true })
  expect(ballsIn(root)).toBe(6)
})

test('an error in one page stays inside the game, and the way back finds the game as it was', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const broken = () => {
    throw new Error('A fault in one page.')
  }
  const messages = { achievements: { outOf: broken } }
  const { root } = await mount({ defaultPath: challenge, messages })
  playOneMove(root)
  fireEvent.click(await link('Scores'))
  await screen.findByText('Your games are saved.')
  fireEvent.click((await screen.findAllByRole('link', { name: 'Back to the game' })).at(-1))
  await title('Challenge')
  expect(ballsIn(root)).toBe(6)
})

test('another profile brings its own games', async () => {
  const { root, update, profile } = await mount({ path: challenge })
  playOneMove(root)
  await act(async () => update({ profile: createProfile() }))
  await waitFor(() => expect(ballsIn(root)).toBe(3))
  await act(async () => update({ profile }))
  await waitFor(() => expect(ballsIn(root)).toBe(6))
})

test('a review on its own leads only to its moves and back', async () => {
  render(<LinesReview game={finishedGame('review')} />)
  const expectNoWayOut = () => {
    for (const { hash } of screen.getAllByRole('link')) expect(hash).toMatch(/^#\/review\//)
  }
  const steps = await link(/^1 ?[a-h]\d-/)
  expectNoWayOut()
  fireEvent.click(steps)
  await screen.findByRole('grid')
  expectNoWayOut()
})

test('a message that is undefined leaves the language’s own word', async () => {
  const sentences = { does: undefined, noReason: undefined, causes: undefined }
  const messages = { hint: undefined, modes: undefined, board: { score: undefined }, sentences }
  const { root } = await mount({ defaultPath: challenge, language: 'ru', messages })
  fireEvent.click(await screen.findByRole('button', { name: 'Подсказка' }))
  await waitFor(() => expect(root.querySelector('.lg-reason')).toHaveTextContent(/^[А-Я]/))
  expect(root).not.toHaveTextContent(/Score|undefined/)
})

test('a host’s mode with secret chance deals each game from a new seed', async () => {
  const modes = [{ name: 'prize', title: 'Prize', rules: 'secret=true turnLimit=1' }]
  const { root, events } = await mount({ modes, motion: 'none' })
  for (let games = 0; games < 2; games++) {
    await waitFor(() => expect(ballsIn(root)).toBe(3))
    fireEvent.click(root.querySelector('[data-cell][data-color]'))
    fireEvent.click(root.querySelector('[data-cell]:not([data-color], [data-mark=unreachable])'))
    await screen.findByRole('link', { name: 'Review' })
    fireEvent.click(screen.getByRole('button', { name: 'New game' }))
  }
  const seeds = events.flatMap(({ type, game }) => (type === 'end' ? game.start.seed : []))
  expect([...new Set(seeds)].map(({ length }) => length)).toEqual([64, 64])
})

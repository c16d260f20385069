import { createGame, formatCell, legalMoves, makeMove } from '@lines/core'
import { LinesGame } from '@lines/game'
import { stages } from '@lines/puzzles/journey'
import { LinesBoard } from '@lines/react'
import { createProfile } from '@lines/react/profile'
import { act, configure, fireEvent, render, screen, within } from '@testing-library/react'
import { StrictMode } from 'react'
import { expect, test } from 'vitest'
import { createServer } from '../../react/test/devices.js'
import { solved } from './documents.js'
import storedBackup from './samples/journey-backup.json' with { type: 'json' }

// A page's code is compiled when it is first opened.
configure({ asyncUtilTimeout: 30_000 })

const [first, second] = stages
const press = (name) => fireEvent.click(screen.getByRole('button', { name }))
const ending = async () => within(await screen.findByRole('group', { name: 'Game over' }))
const starsOnMap = async () =>
  (await screen.findByRole('img', { name: / of 180 stars/ })).textContent

function play({ options }, moves) {
  const { rules } = options
  const click = (cell) =>
    fireEvent.click(document.querySelector(`[data-cell=${formatCell(rules, cell)}]`))
  for (const { from, to } of moves) [from, to].forEach(click)
}

async function open(path, profile = createProfile(), props = {}) {
  const game = <LinesGame profile={profile} defaultPath={path} motion="none" {...props} />
  const { unmount } = render(game, { wrapper: StrictMode })
  await screen.findByRole('heading', { level: 1 })
  return { profile, unmount }
}

test('a win is final, enters no scoreboard, and leads to the next stage', async () => {
  const events = []
  const { profile } = await open(`stage/${first.id}`, undefined, {
    onEvent: (event) => events.push(event),
  })
  play(first, first.solution)
  expect((await ending()).getByRole('img')).toHaveAccessibleName('3 of 3 stars.')
  fireEvent.keyDown(screen.getByRole('grid', { hidden: true }), { key: 'z', ctrlKey: true })
  expect(screen.queryByRole('button', { name: 'Undo' })).toBeNull()
  expect(profile.getState()).toMatchObject({ results: [], unfinished: [], wins: [{ assisted: 0 }] })

  fireEvent.click((await ending()).getByRole('link', { name: 'Next stage' }))
  await screen.findByRole('heading', { level: 1, name: /^2\s/ })
  expect(events).toContainEqual(expect.objectContaining({ type: 'end', mode: `stage/${first.id}` }))
})

test('an undo costs the third star, and a new try can win it', async () => {
  const { profile } = await open(`stage/${first.id}`)
  play(first, first.solution.slice(0, 1))
  press('Undo')
  play(first, first.solution)
  expect((await ending()).getByRole('img')).toHaveAccessibleName('2 of 3 stars.')
  expect((await ending()).getByText(/with no undo or hint/)).toBeInTheDocument()
  press('Try again')
  play(first, first.solution)
  await (await ending()).findByText('Perfect!')
  expect(
    profile
      .getState()
      .wins.map(({ assisted }) => assisted)
      .sort(),
  ).toEqual([0, 1])
})

test('a loss says how near it was, and an undo can still turn it into a win', async () => {
  let lost = solved(second, second.solution.length - 1)
  const harmless = (move) => makeMove(lost, move).position.score === lost.position.score
  while (!lost.position.over) lost = makeMove(lost, legalMoves(lost.position).find(harmless))
  const short = second.options.rules.goal.score - lost.position.score
  const { profile } = await open(`stage/${second.id}`)
  play(second, lost.moves)
  await (await ending()).findByText(`That ends ${short} points short of the goal.`)
  expect((await ending()).queryByRole('link', { name: 'Next stage' })).toBeNull()

  for (let turn = lost.position.turn; turn >= second.solution.length; turn--) press('Undo')
  play(second, second.solution.slice(-1))
  await (await ending()).findByText('Well played!')
  expect(profile.getState().wins).toHaveLength(1)
})

test('a stage that has ended opens afresh, and one that has not goes on', async () => {
  const balls = () => document.querySelectorAll('[data-cell][data-color]').length
  const ballsIn = ({ position }) => position.board.filter(Boolean).length
  const profile = createProfile()
  for (const [moves, game] of [
    [first.solution, createGame(first.options)],
    [first.solution.slice(0, 2), solved(first, 2)],
  ]) {
    const before = await open(`stage/${first.id}`, profile)
    play(first, moves)
    before.unmount()
    const after = await open(`stage/${first.id}`, profile)
    expect([balls(), screen.queryByRole('group', { name: 'Game over' })]).toEqual([
      ballsIn(game),
      null,
    ])
    after.unmount()
  }
})

test('stars follow the player through a backup, and to a second device', async () => {
  const remote = createServer()
  const phone = await open(`stage/${first.id}`, createProfile({ remote }))
  play(first, first.solution)
  await act(phone.profile.sync)
  phone.unmount()

  const [laptop, restored] = [createProfile({ remote }), createProfile()]
  await laptop.sync()
  await restored.import(await phone.profile.export())
  for (const profile of [laptop, restored]) {
    const { unmount } = await open('journey', profile)
    expect(await starsOnMap()).toBe('3 / 180')
    expect(document.querySelectorAll('.lg-stop a')).toHaveLength(3)
    unmount()
  }
})

test('a stored backup still gives its stars', async () => {
  const profile = createProfile()
  await profile.import(JSON.stringify(storedBackup))
  await open('journey', profile)
  expect(await starsOnMap()).toBe('5 / 180')
})

test('a host’s own board plays a stage, and its win counts in the same profile', async () => {
  const profile = createProfile()
  const board = render(
    <LinesBoard {...first.options} profile={profile} mode={`stage/${first.id}`} />,
  )
  play(first, first.solution)
  await screen.findAllByText('You win!')
  board.unmount()
  await open('journey', profile)
  expect(await starsOnMap()).toBe('3 / 180')
})

test.each([
  ['stage/walls-99', {}, 'The Journey has no such stage.'],
  ['stage/walls-1', { features: { journey: false } }, 'Lines has no such page.'],
  ['journey', { features: { journey: false } }, 'Lines has no such page.'],
])('%s with %j says why it does not open', async (path, props, message) => {
  await open(path, undefined, props)
  expect(await screen.findByText(message)).toBeInTheDocument()
})

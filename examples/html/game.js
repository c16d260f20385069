// The game plays without this file, which gives its pages addresses, so that links and Back work.
import { connectGamepad } from './node_modules/@lines/element/dist/lines-gamepad.js'

const game = document.querySelector('lines-game')

connectGamepad(game)

game.hrefFor = (path) => `#/${path}`

const followAddress = () => (game.path = location.hash.replace(/^#\/?/, ''))
followAddress()
addEventListener('popstate', followAddress)

game.addEventListener('lines-navigate', ({ detail: { path, replace } }) => {
  history[replace ? 'replaceState' : 'pushState'](null, '', game.hrefFor(path))
})

game.addEventListener('lines-event', ({ detail }) => {
  if (detail.type === 'title') document.title = `${detail.title} · Coffee Break`
})

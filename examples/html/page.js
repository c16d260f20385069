// The board plays without this file, which shows how a page steers it and listens to it.
const board = document.querySelector('lines-board')

// Each menu is named after an attribute. Other rules bring back their own saved game.
document.querySelector('form').addEventListener('change', ({ target }) => {
  board.setAttribute(target.name, target.value)
})

board.addEventListener('lines-end', ({ detail }) => {
  const { score } = detail.game.position
  document.querySelector('#last-game').textContent = `Your last game scored ${score}.`
})

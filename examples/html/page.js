// The board plays without this file, which shows how a page steers it and listens to it.
const board = document.querySelector('lines-board')

// Each menu is named after an attribute. Other rules bring back their own saved game.
for (const menu of document.querySelectorAll('select')) {
  const key = `coffee-break-${menu.name}`
  const chosen = withStorage((storage) => storage.getItem(key))
  if ([...menu.options].some(({ value }) => value === chosen)) menu.value = chosen
  board.setAttribute(menu.name, menu.value)

  menu.addEventListener('change', () => {
    board.setAttribute(menu.name, menu.value)
    withStorage((storage) => storage.setItem(key, menu.value))
  })
}

board.addEventListener('lines-end', ({ detail }) => {
  const { score } = detail.game.position
  document.querySelector('#last-game').textContent = `Your last game scored ${score}.`
})

/** Storage throws where it is blocked or full. A choice then lasts for this visit. */
function withStorage(use) {
  try {
    return use(globalThis.localStorage)
  } catch {
    return null
  }
}

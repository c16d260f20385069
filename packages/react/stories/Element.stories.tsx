import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite'
import { useEffect, useRef, type ReactElement } from 'react'
import { expect, waitFor } from 'storybook/test'
import { click } from './act.js'

type Attributes = Record<string, string | number | boolean | undefined>
type Story = StoryObj<Attributes>

const TAGS = 'lines-board, lines-game'
const script = '<script src="lines-element.js"></script>'

/** Gives a board the attributes that have a value. */
function setAttributes(board: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined && value !== '') board.setAttribute(name, String(value))
}

/** Runs HTML as a page does, scripts included. Its board takes `attributes` as it plays. */
function Html({ code, attributes }: { code: string; attributes: Attributes }): ReactElement {
  const holder = useRef<HTMLDivElement>(null)
  useEffect(() => {
    holder.current!.replaceChildren(document.createRange().createContextualFragment(code))
  }, [code])
  useEffect(() => {
    const board = holder.current!.querySelector(TAGS)!
    setAttributes(board, attributes)
    return () => Object.keys(attributes).forEach((name) => board.removeAttribute(name))
  }, [code, attributes])
  return <div ref={holder} />
}

function printTag(attributes: Attributes): string {
  const board = document.createElement('lines-board')
  setAttributes(board, attributes)
  return `${script}\n${board.outerHTML}`
}

/** A story that runs fixed HTML, and shows it as its code. */
const htmlStory = (code: string): Story => ({
  render: ({ theme }: Attributes) => <Html code={code} attributes={{ theme }} />,
  parameters: { controls: { disable: true }, docs: { source: { code } } },
})

/** The board inside the element, once the script has drawn it. */
const boardIn = (root: Element): Promise<Element> =>
  waitFor(
    async () => {
      const board = root
        .querySelector(TAGS)
        ?.shadowRoot?.querySelector('[role=grid]')
        ?.closest('.lines-board, .lines-game')
      await expect(board?.querySelector('[data-color]')).toBeTruthy()
      return board!
    },
    { timeout: 20_000 },
  )

const text = (description: string): object => ({ description, control: 'text' })
const flag = (description: string): object => ({ description, control: 'boolean' })
const choice = (description: string, options: string): object => ({
  description,
  control: 'select',
  options: options.split(' '),
})

/**
 * `@lines/element` is for any page: the board as `<lines-board>`, and the whole game as `<lines-game>`,
 * styles included. Copy a script from its `dist` to your site, or import it in a bundler.
 */
const meta: Meta<Attributes> = {
  title: 'On your page/Without React',
  tags: ['autodocs'],
  parameters: {
    propTable: true,
    docs: {
      canvas: { sourceState: 'shown' },
      source: {
        language: 'html',
        transform: (_rendered: string, { args, globals }: StoryContext<Attributes>) =>
          printTag({
            ...args,
            theme: args.theme ?? (globals.theme === 'auto' ? undefined : globals.theme),
          }),
      },
    },
  },
}
export default meta

/** Changing an attribute takes effect at once. A bad one shows a message in place of the board. */
export const OneTag: Story = {
  name: 'One tag',
  args: { rules: 'classic', seed: 'hello' },
  argTypes: {
    rules: text('A preset, settings, or both: `classic turnLimit=20`.'),
    seed: text('The same seed deals the same game.'),
    board: text('Balls to start from, with `/` between rows.'),
    'storage-key': text('Where games and best scores are saved.'),
    theme: choice('The set of colours.', 'auto inherit light dark black retro'),
    fit: choice('`contain` fills a box of fixed height.', 'width contain'),
    motion: choice('How much moves.', 'system full reduced none'),
    speed: { description: 'Multiplies the speed of every animation.', control: 'number' },
    hud: flag('The score, the preview and the buttons.'),
    controls: text('Any of `undo`, `new-game`, `pass` and `pause`, or `all` or `none`.'),
    explain: flag('A line that says what clears and what wins.'),
    paused: flag('Play waits, and a timed game hides its balls.'),
    symbols: flag('A shape for each colour.'),
    coordinates: flag('Column letters and row numbers.'),
    'read-only': flag('The board takes no picks.'),
    hint: text('A move to point out: `a1-c3`.'),
    highlights: text('Cells to light up: `a1 b1; good: c3; bad: e5`.'),
  },
  render: (args) => <Html code={printTag({})} attributes={args} />,
  async play({ canvasElement }) {
    await expect((await boardIn(canvasElement)).querySelectorAll('[data-cell]')).toHaveLength(81)
  },
}

/** It sends `lines-turn` and `lines-end`, and a child in the slot `game-over` is your own end panel. Finish the red line. */
export const Events: Story = {
  ...htmlStory(`${script}
<lines-board id="offer" rules="width=6 height=4 turnLimit=1" board=".....r/..gb../rrrr../b.....">
  <p slot="game-over" style="padding: 1rem; border-radius: 1rem; background: gold; color: black">
    You scored <b id="score"></b>. Thanks for playing!
  </p>
</lines-board>
<p id="news" role="status"></p>
<script type="module">
  const board = document.querySelector('#offer')
  board.addEventListener('lines-end', ({ detail }) => {
    document.querySelector('#news').textContent = \`Ended on move \${detail.game.position.turn}.\`
  })

  // A finished game that storage-key restores sends no event, so the panel reads the store.
  await customElements.whenDefined('lines-board')
  const show = ({ game }) => (document.querySelector('#score').textContent = game.position.score)
  show(board.store.getState())
  board.store.subscribe(show)
</script>`),
  name: 'Events and your own ending',
  async play({ canvasElement }) {
    await click(await boardIn(canvasElement), 'f1 e3')
    await expect(canvasElement.querySelector('#score')).toHaveTextContent('5')
    await expect(canvasElement.querySelector('#news')).toHaveTextContent('Ended on move 1.')
  },
}

/** CSS variables reach inside. Each language is one more script, and the board follows the nearest `lang`. */
export const StyledAndTranslated: Story = {
  ...htmlStory(`${script}
<script src="locales/vi.js"></script>
<style>
  .round {
    --lines-cell-radius: 50%;
    --lines-gap: 12%;
  }
</style>
<lines-board class="round" lang="vi"></lines-board>`),
  name: 'Styles and languages',
  async play({ canvasElement }) {
    const board = await boardIn(canvasElement)
    await waitFor(() => expect(board).toHaveTextContent('Điểm'), { timeout: 20_000 })
  },
}

/** `<lines-game>` has the props of `<LinesGame>`. Copy the folder `lines-game` beside its script, for the rest loads from there when it is used. */
export const WholeGame: Story = {
  ...htmlStory(`<script type="module" src="lines-game.js"></script>
<lines-game storage-key="site" path="standard" style="height: 40rem"></lines-game>`),
  name: 'The whole game',
  async play({ canvasElement }) {
    await expect((await boardIn(canvasElement)).querySelectorAll('[role=gridcell]')).toHaveLength(
      64,
    )
  },
}

import { createGame } from '@lines/core'
import { LinesGrid } from '@lines/react'
export default { title: 'Parts/LinesGrid', component: LinesGrid }
export const Default = { args: { game: createGame({ seed: 'storybook' }) } }

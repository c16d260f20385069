import { createPosition } from '@lines/core'
import { LinesNext } from '@lines/react'
export default { title: 'Parts/LinesNext', component: LinesNext }
export const Default = { args: { next: createPosition({ seed: 'storybook' }).next } }

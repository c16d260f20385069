import { LinesBall } from '@lines/react'
export default { title: 'Parts/LinesBall', component: LinesBall }
export const Default = { args: { color: 'green' } }

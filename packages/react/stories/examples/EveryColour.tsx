import { colors } from '@lines/core'
import { LinesBall } from '@lines/react'
import '@lines/react/styles.css'
import type { ReactElement } from 'react'

export function EveryColour(): ReactElement {
  return (
    <>
      {colors.map((color) => (
        <LinesBall key={color} color={color} label={color} />
      ))}
    </>
  )
}

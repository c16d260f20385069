import { LinesBoard, type LinesLooks } from '@lines/react'
import '@lines/react/styles.css'
import { connectGamepad } from '@lines/react/gamepad'
import { useEffect, useRef, type ReactElement } from 'react'

export function WithGamepad(looks: LinesLooks): ReactElement {
  const board = useRef<HTMLDivElement>(null)
  useEffect(() => connectGamepad(board.current!), [])
  return <LinesBoard {...looks} ref={board} />
}

// What a host bundles, for size-limit to weigh.
import { LinesBoard } from '@lines/react'
import '@lines/react/styles.css'

globalThis.LinesBoard = LinesBoard

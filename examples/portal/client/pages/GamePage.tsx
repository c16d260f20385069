import { LinesGame, type LinesMode } from '@lines/game'
import '@lines/game/styles.css'
import type { ReactNode } from 'react'
import { useNavigate, useParams } from 'react-router'
import { usePlayer } from '../player/player.js'

const BASE = '/games/lines/'

const tea = { name: 'tea', title: 'Tea break', rules: 'lines95 colorCount=5 turnLimit=20' }
const modes: LinesMode[] = ['standard', 'daily', tea, 'classic', 'blitz', 'custom']

/** The whole game, on the site's addresses and the player's profile. */
export function GamePage(): ReactNode {
  const navigate = useNavigate()
  return (
    <>
      <title>Lines · Rainy Day</title>
      <LinesGame
        profile={usePlayer().profile}
        path={useParams()['*'] ?? ''}
        onNavigate={(path, options) => void navigate(BASE + path, options)}
        hrefFor={(path) => BASE + path}
        modes={modes}
        theme="inherit"
        style={{ height: '100%' }}
      />
    </>
  )
}

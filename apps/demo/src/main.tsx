import '@lines/react/styles.css'
import '@lines/react/replay/styles.css'
import '@lines/react/scoreboard/styles.css'
import './styles/index.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App, completeAddress } from './App.js'
import { followPlayer } from './state/player.js'
import { applyPageLooks } from './state/looks.js'
import { followSettings, useSettings } from './state/settings.js'
import { acceptPasted } from './state/acceptPasted.js'
import { loadWords } from './state/words.js'

// All that lasts as long as the page is wired here.
useSettings.subscribe((settings, before) => {
  if (settings.theme !== before.theme || settings.motion !== before.motion) applyPageLooks()
  if (settings.language !== before.language) void loadWords()
})
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', applyPageLooks)
addEventListener('storage', followSettings)
acceptPasted()
followPlayer()
completeAddress()
applyPageLooks()

// The words come first, so that the page is never drawn in one language and then in another.
void loadWords().then(() =>
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
)

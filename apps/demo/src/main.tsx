import '@lines/react/styles.css'
import './styles/index.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App, completeAddress } from './App.js'
import { followScores } from './addons/scoreboard/scoreboard.js'
import { dressPage } from './state/looks.js'
import { followSettings, useSettings } from './state/settings.js'
import { wakeSound } from './addons/sound/sounds.js'
import { acceptRecords } from './state/openText.js'
import { loadWords } from './state/words.js'

// All that lasts as long as the page is wired here.
useSettings.subscribe((settings, before) => {
  if (settings.theme !== before.theme || settings.motion !== before.motion) dressPage()
  if (settings.language !== before.language) void loadWords()
})
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', dressPage)
addEventListener('storage', followSettings)
for (const gesture of ['click', 'keydown']) addEventListener(gesture, wakeSound, true)
acceptRecords()
followScores()
completeAddress()
dressPage()

// The words come first, so that the page is never drawn in one language and then in another.
void loadWords().then(() =>
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
)

import { useEffect, useState, type ReactElement } from 'react'
import { readyModes, type Mode } from '../../model/modes.js'
import { scoreboard } from '../../state/player.js'
import { changeSettings, useSettings } from '../../state/settings.js'
import { useWords } from '../../state/words.js'
import { lazyPage } from '../../ui/lazyPage.js'

const RulesLine = lazyPage(() => import('./RulesLine.js'), 'RulesLine')

/** What is special about a mode, in one line. On the first screen, a newcomer reads what to do instead. */
export function ModeLine({ mode }: { mode: Mode }): ReactElement {
  const words = useWords()
  const { learned } = useSettings()
  // The offer keeps its room until the page is left, so that nothing shifts when it goes.
  const [hasOffer] = useState(!learned && mode.path === readyModes[0]!.path)
  useEffect(() => {
    if (hasOffer)
      void scoreboard
        .read({ best: 1 })
        .then(({ entries }) => entries.length && changeSettings({ learned: true }))
  }, [hasOffer])

  if (mode.start === 'linked-rules') return <RulesLine rules={mode.rules} />
  const { about } = words.modes[mode.name]
  return hasOffer ? (
    <div className="mode-line first-line" data-learned={learned}>
      <p>
        <span>{words.firstLine}</span> <a href="#/lesson">{words.learn}</a>
      </p>
      <p>{about}</p>
    </div>
  ) : (
    <p className="mode-line">{about}</p>
  )
}

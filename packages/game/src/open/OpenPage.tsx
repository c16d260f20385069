import { useId, useState, type ReactElement } from 'react'
import type { Offer } from '../model/offer.js'
import { parseRoute } from '../model/routes.js'
import { useGame } from '../shell/context.js'
import { useRedirect } from '../shell/useRedirect.js'
import { FileButton, ButtonLink, Button } from '../ui/buttons.js'
import { Page } from '../ui/layouts.js'
import { openText } from './openText.js'
import { mendAddress, type Found } from './pasted.js'

/** A place to paste a link or a record. A link that did not open lands here, as its `badLink`. */
export function OpenPage({ badLink }: { badLink?: string }): ReactElement {
  const whole = useGame()
  const { words, offer } = whole
  const problemId = useId()
  const [text, setText] = useState('')
  const [link] = useState(() => (badLink === undefined ? undefined : mend(badLink, offer)))
  const [problem, setProblem] = useState(link && 'reason' in link ? link : undefined)
  useRedirect(link && 'address' in link ? link.address : undefined)
  const open = (given: Blob | string): void => void openText(given, whole).then(setProblem)
  return (
    <Page title={link ? words.badLink : words.openGame}>
      <section className="lg-card">
        <div id={problemId} role="status" className="lg-outcome">
          {problem && <p className="lg-result lg-error">{words[problem.reason]}</p>}
          {problem?.detail && (
            <p className="lg-small" lang="en">
              {problem.detail}
            </p>
          )}
        </div>
        <p>{words.openText}</p>
        <textarea
          rows={6}
          spellCheck={false}
          aria-label={words.linkOrRecord}
          aria-describedby={problemId}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <div className="lg-buttons">
          <FileButton label={words.chooseFile} onFile={open} />
          <Button tone="primary" onClick={() => open(text)}>
            {words.open}
          </Button>
        </div>
      </section>
      {link && <ButtonLink to="">{words.backToGame}</ButtonLink>}
    </Page>
  )
}

/** A link that can be mended may still be to a page that the host has left out. */
function mend(path: string, offer: Offer): Found {
  const found = mendAddress(path)
  const route = 'address' in found ? parseRoute(found.address, offer) : undefined
  return route?.view === 'problem' ? route.problem : found
}

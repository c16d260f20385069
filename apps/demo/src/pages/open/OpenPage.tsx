import { useLayoutEffect, useState, type ReactElement } from 'react'
import { mendAddress } from '../../model/pasted.js'
import type { Problem } from '../../model/routes.js'
import { FileButton } from '../../ui/fields.js'
import { readText } from '../../platform/files.js'
import { Page } from '../../ui/layouts.js'
import { usePageWords } from '../../state/words.js'
import { openText } from '../../state/openText.js'

/** A place to paste a link or a record. A link that did not open lands here, with its `problem`. */
export function OpenPage(props: { problem?: Problem }): ReactElement {
  const words = usePageWords()
  const [text, setText] = useState('')
  const [link] = useState(() => props.problem && mendAddress(location.hash.slice(1)))
  const [problem, setProblem] = useState(link && 'reason' in link ? link : undefined)
  useLayoutEffect(() => {
    if (link && 'address' in link) location.replace(`#/${link.address.replace(/^\//, '')}`)
  }, [link])
  return (
    <Page title={props.problem ? words.badLink : words.openGame}>
      <section className="card">
        <div id="problem" role="status" className="outcome">
          {problem && <p className="result error">{words[problem.reason]}</p>}
          {problem?.detail && (
            <p className="small" lang="en">
              {problem.detail}
            </p>
          )}
        </div>
        <p>{words.openText}</p>
        <textarea
          rows={6}
          spellCheck={false}
          aria-label={words.linkOrRecord}
          aria-describedby="problem"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <div className="buttons">
          <FileButton
            label={words.chooseFile}
            onFile={(file) => void readText(file).then(openText).then(setProblem)}
          />
          <button className="button primary" onClick={() => void openText(text).then(setProblem)}>
            {words.open}
          </button>
        </div>
      </section>
      {props.problem && (
        <a className="button" href="#/">
          {words.backToGame}
        </a>
      )}
    </Page>
  )
}

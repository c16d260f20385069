/* global window, document, setTimeout, Worker */
// Two devices of one player on one page, with a remote that is slow and often fails.
import { mergeDocument } from '@lines/core/profile'
import { LinesGame } from '@lines/game'
import '@lines/game/styles.css'
import { createProfile } from '@lines/react/profile'
import { createElement } from 'react'
import { createRoot } from 'react-dom/client'

const stored = new Map()
const changes = []

async function travel() {
  await new Promise((arrive) => setTimeout(arrive, 50 * Math.random()))
  if (!window.isCalm && Math.random() < 0.15) throw new TypeError('Failed to fetch')
}

const remote = {
  account: 'player',
  async pull(cursor = '0') {
    await travel()
    const ids = new Set(changes.slice(Number(cursor)))
    return { documents: [...ids].map((id) => stored.get(id)), cursor: String(changes.length) }
  },
  async push(documents) {
    await travel()
    for (const document of documents) {
      stored.set(document.id, mergeDocument(stored.get(document.id), document))
      changes.push(document.id)
    }
    await travel()
  },
}

window.devices = ['phone', 'laptop'].map((key) => {
  const box = document.body.appendChild(document.createElement('div'))
  const root = createRoot(box)
  const profile = createProfile({ key, remote })
  const startWorker = (script) => new Worker(`${script}.js`)
  const onNavigate = (path) => show({ path })
  // Starting afresh forgets a device's copy, and is no loss to be found here.
  let props = { profile, startWorker, onNavigate, path: '', features: { backup: false } }
  function show(changes) {
    props = { ...props, ...changes }
    root.render(createElement(LinesGame, { ...props, style: { height: 520 } }))
  }
  show({})
  return { box, profile, show, unmount: () => root.unmount() }
})

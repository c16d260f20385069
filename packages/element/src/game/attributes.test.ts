import { expect, test } from 'vitest'
import { readProps } from './attributes.js'

const read = (attributes) => readProps({ getAttribute: (name) => attributes[name] ?? null })
const summer = { name: 'summer', title: 'Summer Days', rules: 'turnLimit=20' }

test.each([
  [{}, { path: '', language: undefined, modes: undefined, 'aria-label': 'Lines' }],
  [{ modes: ' Standard, daily ' }, { modes: ['standard', 'daily'] }],
  [{ modes: JSON.stringify(['daily', summer]) }, { modes: ['daily', summer] }],
  [{ features: 'No-coach no-editor' }, { features: { coach: false, editor: false } }],
  [{ features: '{"coach":false,"lesson":true}' }, { features: { coach: false, lesson: true } }],
  [{ lang: 'de' }, { language: 'de' }],
  [{ lang: 'de', language: 'fr' }, { language: 'fr' }],
  [{ defaultpath: 'daily' }, { path: 'daily' }],
  [{ 'default-path': 'daily', path: '' }, { path: '' }],
  [{ path: 'game/L2-AbC' }, { path: 'game/L2-AbC' }],
  [
    { fullpage: '', storagekey: 'Site' },
    { fullPage: true, storageKey: 'Site' },
  ],
])('reads %j', (attributes, props) => {
  expect(read(attributes)).toMatchObject(props)
})

test.each([
  ['modes', 'dayly', /"dayly" is not a built-in mode/],
  ['modes', '[]', /needs one that has rules/],
  ['modes', '[{"name":"a","title":"A","rules":"widht=9"}]', /widht/],
  ['modes', 'daily,[object Object]', /Import the script before/],
  ['modes', "['daily']", /JSON/],
  ['features', 'coach', /"coach" is not one of no-journey/],
  ['features', '{"coahc":false}', /"coahc" is not one of journey/],
  ['features', '{"coach":0}', /"0" is not one of true, false/],
  ['full-page', 'yes', /true, false/],
])('refuses %s="%s" with its cause', (name, text, cause) => {
  expect(() => read({ [name]: text })).toThrow(`cannot use its "${name}" attribute`)
  expect(() => read({ [name]: text })).toThrow(cause)
})

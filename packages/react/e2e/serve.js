// Serves an empty page on which a test mounts the built package however it likes. With `?props=`, the
// page holds a server-rendered board under a strict policy, which `hydrate()` brings to life. With the
// header `x-board: element`, the page mounts the built `<lines-board>` instead. `/parts` has the add-ons
// and the board's separate parts.
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import process from 'node:process'
import { fileURLToPath, URL } from 'node:url'
import { LinesBoard } from '@lines/react'
import { buildSync } from 'esbuild'
import { createElement } from 'react'
import { renderToString } from 'react-dom/server'

// Only a development build of React warns.
const [port, mode = 'development'] = process.argv.slice(2)

const at = (path) => fileURLToPath(new URL(path, import.meta.url))

/** Bundles a page's script, and returns a function that gives its file with some ending. */
function bundle(path) {
  const { outputFiles } = buildSync({
    entryPoints: [at(path)],
    define: { 'process.env.NODE_ENV': `"${mode}"` },
    bundle: true,
    // Every test parses this again.
    minifyWhitespace: true,
    outdir: '.',
    write: false,
  })
  return (ending) => outputFiles.find((file) => file.path.endsWith(ending)).text
}
const built = bundle('page.js')
const parts = bundle('parts.js')

const page = (board, name) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Host</title>
<link rel="stylesheet" href="/${name}.css">
<main><h1>Host</h1><div id="host">${board}</div><p>Below</p></main>
<script src="/${name}.js"></script>`

const files = {
  '/page.js': ['text/javascript', built('.js')],
  '/page.css': ['text/css', built('.css')],
  '/parts': ['text/html', page('', 'parts')],
  '/parts.js': ['text/javascript', parts('.js')],
  '/parts.css': ['text/css', parts('.css')],
}

// Made on first use, so that the board's own tests need no build of the element.
let elementFiles
function filesOfElement() {
  const script = readFileSync(at('../../element/dist/lines-element.js'), 'utf8')
  return {
    '/page.js': ['text/javascript', script + bundle('../../element/e2e/page.js')('.js')],
    '/page.css': ['text/css', ''],
  }
}

createServer((request, response) => {
  const props = new URL(request.url, 'http://host').searchParams.get('props')
  const board = props ? renderToString(createElement(LinesBoard, JSON.parse(props))) : ''
  const isElement = request.headers['x-board'] === 'element'
  const served = isElement ? (elementFiles ??= filesOfElement()) : files
  const [type, body] = served[request.url] ?? ['text/html', page(board, 'page')]
  if (props) response.setHeader('content-security-policy', "default-src 'self'")
  response.writeHead(200, { 'content-type': type }).end(body)
}).listen(Number(port), '127.0.0.1', () => process.stdout.write('Listening\n'))

// Serves an empty page on which a test mounts the built package however it likes.
import { createServer } from 'node:http'
import process from 'node:process'
import { fileURLToPath, URL } from 'node:url'
import { build } from 'esbuild'

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('page.js', import.meta.url))],
  define: { 'process.env.NODE_ENV': '"production"' },
  bundle: true,
  outdir: '.',
  write: false,
})
const built = (ending) => outputFiles.find((file) => file.path.endsWith(ending)).text

const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Host</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/page.css">
<main><h1>Host</h1><div id="host"></div></main>
<script src="/page.js"></script>`

const files = {
  '/page.js': ['text/javascript', built('.js')],
  '/page.css': ['text/css', built('.css')],
}

createServer((request, response) => {
  const [type, body] = files[request.url] ?? ['text/html', page]
  response.writeHead(200, { 'content-type': type }).end(body)
}).listen(Number(process.argv[2]), '127.0.0.1')

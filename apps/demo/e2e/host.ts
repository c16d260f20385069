import { buildSync } from 'esbuild'

const PAGE =
  '<!doctype html><html lang="en"><link rel="stylesheet" href="host.css"><body><script src="host.js"></script>'

/** Opens a page that runs a script of this folder, as a host's bundler would build it. */
export async function openHost(page, script, query = '') {
  const { outputFiles } = buildSync({
    entryPoints: {
      host: `${import.meta.dirname}/${script}`,
      coach: '@lines/coach/worker',
      puzzles: '@lines/puzzles/worker',
    },
    define: { 'process.env.NODE_ENV': '"production"' },
    conditions: ['@lines/source'],
    ...{ bundle: true, jsx: 'automatic', outdir: '/', write: false, logLevel: 'error' },
  })
  const files = new Map([['/', PAGE], ...outputFiles.map(({ path, text }) => [path, text])])
  await page.context().route('**/host/**', (route) => {
    const name = new URL(route.request().url()).pathname.replace(/.*\/host\//, '/')
    const contentType = `text/${name.endsWith('.js') ? 'javascript' : name.endsWith('.css') ? 'css' : 'html'}`
    return route.fulfill({ contentType, body: files.get(name) })
  })
  await page.goto(`./host/${query}`)
}

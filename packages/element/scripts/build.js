// Builds the board's script and one for each other language, the game's script and the files that it
// loads, the gamepad's, their one file of types, and the manifest.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { fileURLToPath, URL } from 'node:url'
import { generateDtsBundle } from 'dts-bundle-generator'
import { build, defaultClientConditions } from 'vite'
import { manifestOf } from './manifest.js'

const at = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url))
const conditions = ['@lines/source', ...defaultClientConditions]
const common = { configFile: false, logLevel: 'error', root: at('') }

/** One file, with Preact in React's place. With no import and no export, an `iife` is both a classic script and a module. */
async function buildScript(entry, name, format = 'iife') {
  const { output } = await build({
    ...common,
    resolve: { conditions, alias: { react: 'preact/compat' }, dedupe: ['preact'] },
    build: {
      write: false,
      license: name === 'lines-element' && { fileName: 'LICENSES.md' },
      modulePreload: false,
      target: ['chrome111', 'firefox113', 'safari16.4'],
      rolldownOptions: { input: at(entry), preserveEntrySignatures: 'strict', output: { format } },
    },
  })
  const [{ code }, licenses] = output
  writeFileSync(at(`dist/${name}.js`), toAscii(code))
  if (licenses) writeFileSync(at(`dist/${licenses.fileName}`), licenses.source)
}

/** A page that names no encoding would misread any other character in a classic script. */
function toAscii(code) {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return code.replace(/[\u0080-\uffff]/g, escape)
}

/** Modules, with React itself: the game keeps one page on show while the next loads, which Preact cannot. */
async function buildGame() {
  const name = 'lines-game/[name]-[hash].js'
  const alias = {
    '#coach-thread': at('src/game/threads/coach.ts'),
    '#puzzle-thread': at('src/game/threads/puzzles.ts'),
  }
  const [{ output }] = await build({
    ...common,
    base: './',
    resolve: { conditions, alias, dedupe: ['react'] },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      emptyOutDir: false,
      assetsDir: 'lines-game',
      license: { fileName: 'lines-game/LICENSES.md' },
      target: ['chrome111', 'firefox121', 'safari16.4'],
      // As an app it would carry Vite's preloader, which a host's bundler cannot follow.
      lib: { entry: { first: at('src/game/index.ts') }, formats: ['es'] },
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        output: { entryFileNames: name, chunkFileNames: name, minify: true, comments: false },
      },
    },
  })
  // The other files import the first by name, so under an address with `?v=2` it would run twice.
  writeFileSync(
    at('dist/lines-game.js'),
    `export { createProfile } from './${output[0].fileName}'\n`,
  )
}

rmSync(at('dist'), { recursive: true, force: true })
mkdirSync(at('dist/locales'), { recursive: true })
await buildScript('src/board/index.ts', 'lines-element')
await buildGame()
await buildScript('src/gamepad.ts', 'lines-gamepad', 'es')

for (const file of readdirSync(at('src/locales'))) {
  const name = `locales/${file.replace('.ts', '')}`
  await buildScript(`src/locales/${file}`, name)
  // TypeScript checks imports that are made only for their side effects.
  writeFileSync(at(`dist/${name}.d.ts`), 'export {}\n')
}

const [types] = generateDtsBundle(
  [
    {
      filePath: at('src/api.ts'),
      libraries: { inlinedLibraries: ['zustand'] },
      output: { inlineDeclareGlobals: true, exportReferencedTypes: false, noBanner: true },
    },
  ],
  { preferredConfigPath: at('tsconfig.build.json') },
)
writeFileSync(at('dist/lines-element.d.ts'), types)

const manifest = manifestOf(types, readFileSync(at('dist/lines-element.js'), 'utf8'))
writeFileSync(at('dist/custom-elements.json'), JSON.stringify(manifest, null, 2))

// Builds the element's script, with the board's source, Preact and the styles in it, its one file of
// types, and a script for each other language.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { fileURLToPath, URL } from 'node:url'
import { generateDtsBundle } from 'dts-bundle-generator'
import { build, defaultClientConditions } from 'vite'

const at = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url))

async function buildScript(entry, name) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    root: at(''),
    resolve: {
      conditions: ['@lines/source', ...defaultClientConditions],
      alias: { react: 'preact/compat' },
      dedupe: ['preact'],
    },
    build: {
      write: false,
      modulePreload: false,
      target: ['chrome111', 'firefox113', 'safari16.4'],
      // With no import and no export, it is both a classic script and a module.
      rolldownOptions: { input: at(entry), output: { format: 'iife' } },
    },
  })
  writeFileSync(at(`dist/${name}.js`), toAscii(output[0].code))
}

/** A page that names no encoding would misread any other character. */
function toAscii(code) {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return code.replace(/[\u0080-\uffff]/g, escape)
}

mkdirSync(at('dist/locales'), { recursive: true })
await buildScript('src/index.ts', 'lines-element')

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

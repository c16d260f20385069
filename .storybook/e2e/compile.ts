import { join } from 'node:path'
import { transformSync } from 'esbuild'
import ts from 'typescript'
import { root } from './storybook.js'

const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile)
const { options } = ts.parseJsonConfigFileContent({ ...config, include: ['*.ts'] }, ts.sys, root)
const compilerOptions = {
  ...options,
  types: ['vite/client'],
  noUnusedLocals: true,
  exactOptionalPropertyTypes: true,
}

// One service for all the calls, so that the libraries are parsed once.
const files = new Map()
let count = 0
const service = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: () => true,
  getCompilationSettings: () => compilerOptions,
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getScriptFileNames: () => [...files.keys()],
  getScriptVersion: () => '1',
  getScriptSnapshot: (path) =>
    ts.ScriptSnapshot.fromString(files.get(path) ?? ts.sys.readFile(path) ?? ''),
})

const typeErrorsIn = (path) =>
  [...service.getSyntacticDiagnostics(path), ...service.getSemanticDiagnostics(path)].map(
    ({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'),
  )

const checks = {
  tsx: (text, path) => [
    ...(/^(import|export) /m.test(text) ? [] : ['It is not a whole file.']),
    // These compile, but they are what a build leaves of a function.
    ...(/function \w*\(\) ?\{\}|=> ?\{\}/.test(text) ? ['It has an empty function.'] : []),
    ...(/^import '@lines\/(react|game)\/styles.css'/m.test(text) ? [] : ['It has no styles.']),
    ...(/from '\./.test(text) ? ['It needs another file.'] : []),
    ...typeErrorsIn(path),
  ],
  // Its story runs this very text, so only the scripts' syntax is left to check.
  html: (text) => [
    ...(/<lines-(board|game)/.test(text) ? [] : ['It has no board.']),
    ...[...text.matchAll(/<script.*?>(.*?)<\/script>/gs)].flatMap(([, script]) =>
      transformSync(script, { logLevel: 'silent' }).warnings.map(({ text }) => text),
    ),
  ],
  bash: (text) => {
    const packs = [...text.matchAll(/lines-(\w+)-(.+?)\.tgz/g)]
    const names = packs.map(([, name]) => `@lines/${name}`)
    return packs.flatMap(([file, name, version]) => {
      const own = JSON.parse(ts.sys.readFile(join(root, 'packages', name, 'package.json')))
      // Of the React package, only an add-on needs the coach.
      const missing = Object.keys(own.peerDependenciesMeta ?? {}).filter(
        (peer) => !names.includes(peer) && !(name === 'react' && peer === '@lines/coach'),
      )
      return [
        ...(version === own.version ? [] : [`There is no ${file}.`]),
        ...missing.map((peer) => `${file} needs ${peer}.`),
      ]
    })
  },
  css: (text) =>
    transformSync(text, { loader: 'css', logLevel: 'silent' }).warnings.map(({ text }) => text),
}

/** What is wrong with pieces of code, each `{ language, text }`, as files of a strict project. */
export function errorsIn(shown) {
  // A story's code is in its panel and on its docs page.
  const pieces = [...new Map(shown.map((piece) => [piece.language + piece.text, piece])).values()]
  files.clear()
  const paths = pieces.map(() => join(root, `copied-${count++}.tsx`))
  pieces.forEach(({ language, text }, i) => language === 'tsx' && files.set(paths[i], text))
  return pieces.flatMap(({ language, text }, i) =>
    (checks[language]?.(text, paths[i]) ?? [`Nothing checks ${language}.`]).map(
      (error) => `${error}\n${text}`,
    ),
  )
}

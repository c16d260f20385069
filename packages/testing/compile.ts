import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import ts from 'typescript'

const options: ts.CompilerOptions = {
  noEmit: true,
  strict: true,
  exactOptionalPropertyTypes: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  jsx: ts.JsxEmit.ReactJSX,
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
  types: [],
  // The types of the styles exist only after a build.
  noUncheckedSideEffectImports: false,
  customConditions: ['@lines/source'],
}

// Doc comments are most of the DOM's library, and no error depends on them.
const host = ts.createCompilerHost(options)
host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors

// The libraries and the packages' source, which the build checks. Their types still apply.
const IMPORTED = /\/(\.pnpm|packages\/\w+\/src)\//

/** Compiles a file as a strict host would, and returns each error as `file:line: message`. */
function typeErrors(absolutePath: string): string[] {
  const program = ts.createProgram([absolutePath], options, host)
  const errors = program
    .getSourceFiles()
    .filter(({ fileName }) => !IMPORTED.test(fileName))
    .flatMap((file) => ts.getPreEmitDiagnostics(program, file))
  return errors.map(({ file, start = 0, messageText }) => {
    const message = ts.flattenDiagnosticMessageText(messageText, '\n')
    if (!file) return message
    const { line } = file.getLineAndCharacterOfPosition(start)
    return `${relative(process.cwd(), file.fileName)}:${line + 1}: ${message}`
  })
}

/** The same for pieces of code, by their names, and for `files`. One program holds them all. */
export function typeErrorsIn(pieces: Record<string, string>, files: string[]): string[] {
  const folder = join(import.meta.dirname, '../../node_modules/.cache/documented')
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  for (const [name, code] of Object.entries(pieces))
    writeFileSync(join(folder, `${name}.tsx`), `${code}export {}`)
  const all = [...Object.keys(pieces).map((name) => `./${name}.js`), ...files]
  const imports = all.map((file) => `import {} from ${JSON.stringify(file)}`)
  writeFileSync(join(folder, 'all.ts'), imports.join('\n'))
  return typeErrors(join(folder, 'all.ts'))
}

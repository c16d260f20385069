import { relative } from 'node:path'
import ts from 'typescript'

const options: ts.CompilerOptions = {
  noEmit: true,
  strict: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  jsx: ts.JsxEmit.ReactJSX,
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
  types: [],
  customConditions: ['@lines/source'],
}

/** Compiles a file as a strict host would, and returns each error as `file:line: message`. */
export function typeErrors(absolutePath: string): string[] {
  const program = ts.createProgram([absolutePath], options)
  return ts.getPreEmitDiagnostics(program).map(({ file, start = 0, messageText }) => {
    const message = ts.flattenDiagnosticMessageText(messageText, '\n')
    if (!file) return message
    const { line } = file.getLineAndCharacterOfPosition(start)
    return `${relative(process.cwd(), file.fileName)}:${line + 1}: ${message}`
  })
}

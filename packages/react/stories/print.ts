// Storybook's own snippets come from the rendered elements, so a build shows minified functions and
// no imports. These are whole files, written from a story's args.

/** A whole file that renders one component. */
export interface Example {
  /** The component's exported name. */
  component: string
  props: Record<string, unknown>
  /**
   * The entry that exports it.
   * @default '@lines/react'
   */
  from?: string
  /**
   * The style sheet that it needs.
   * @default '@lines/react/styles.css'
   */
  styles?: string
  /** More import lines. */
  imports?: readonly string[]
  /** Statements that stand between the imports and the component. */
  setup?: string
  /** The code of each prop whose value cannot be written out, such as a game. */
  expressions?: Record<string, string>
}

const LINE_WIDTH = 80

/** The example as TSX. It leaves out unset props, and functions, which are the stories' spies. */
export function printExample(example: Example): string {
  const { component, props, from = '@lines/react', imports = [], setup, expressions } = example
  const { styles = '@lines/react/styles.css' } = example
  const attributes = Object.entries(props).flatMap(([name, value]) => {
    if (expressions?.[name]) return `${name}={${expressions[name]}}`
    return value === undefined || typeof value === 'function' ? [] : printAttribute(name, value)
  })
  const head = [`import { ${component} } from '${from}'`, `import '${styles}'`]
  const oneLine = `export const Example = () => <${[component, ...attributes].join(' ')} />`
  const body = fits(oneLine)
    ? oneLine
    : `export const Example = () => (\n${indent(`<${component}\n${indent(attributes.join('\n'))}\n/>`)}\n)`
  return [[...head, ...imports].join('\n'), setup, body].filter(Boolean).join('\n\n')
}

/** A plain value as TypeScript. */
export function printValue(value: unknown): string {
  if (typeof value === 'string') return printString(value)
  if (Array.isArray(value)) return printList('[', value.map(printValue), ']')
  if (typeof value !== 'object' || value === null) return String(value)
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(
      ([key, field]) => `${/^[a-z]\w*$/i.test(key) ? key : printString(key)}: ${printValue(field)}`,
    )
  return fields.length ? printList('{ ', fields, ' }') : '{}'
}

function printAttribute(name: string, value: unknown): string {
  if (value === true) return name
  // Between quotes, JSX reads `&amp;` as an entity and has no escapes.
  if (typeof value === 'string' && !/["&\n\r]/.test(value)) return `${name}="${value}"`
  return `${name}={${printValue(value)}}`
}

function printString(text: string): string {
  // A board reads best as rows, and its spaces mean nothing.
  const isBoard = /^(\n *[a-z.]+)+$/.test(text)
  if (isBoard) return `\`${text.replace(/\n */g, '\n  ')}\``
  const escaped = JSON.stringify(text).slice(1, -1)
  return `'${escaped.replaceAll('\\"', '"').replaceAll("'", "\\'")}'`
}

function printList(open: string, items: string[], close: string): string {
  const oneLine = open + items.join(', ') + close
  return fits(oneLine) ? oneLine : `${open.trim()}\n${indent(items.join(',\n'))},\n${close.trim()}`
}

const fits = (code: string): boolean => code.length <= LINE_WIDTH && !code.includes('\n')

const indent = (code: string): string => code.replace(/^/gm, '  ')

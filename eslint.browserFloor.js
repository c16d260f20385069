import { createRequire } from 'node:module'

const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data')

// The compiler lowers all syntax that is newer than ES2022, except in regular expressions. These
// are what is left that a browser of 2022 or 2023 may lack.
const SYNTAX = {
  StaticBlock: javascript.classes.static.initialization_blocks,
  'Literal[regex.pattern=/\\(\\?<[=!]/]': javascript.regular_expressions.lookbehind_assertion,
  'Literal[regex.pattern=/\\(\\?[ims-]+:/]': javascript.regular_expressions.modifier,
  'Literal[regex.flags=/v/]': javascript.builtins.RegExp.unicodeSets,
  ImportAttribute: javascript.statements.import.import_attributes,
}

/** MDN's entry for a member of the object or interface that TypeScript calls `owner`. */
function featureOf(owner, name) {
  if (['window', 'globalThis'].includes(owner))
    return javascript.builtins[name] ?? api[name] ?? api.Window[name]
  if (owner === 'Intl') return javascript.builtins.Intl[name]
  const plain = owner
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, 'TypedArray')
    .replace(/^IteratorObject$/, 'Iterator')
  const parent = javascript.builtins[plain] ?? javascript.builtins.Intl[plain] ?? api[plain]
  return parent?.[name] ?? parent?.[`${name}_static`]
}

/** The first version of a browser that has a feature with no flag and no prefix. */
function firstVersion(feature, browser) {
  const versions = [feature.__compat.support[browser]]
    .flat()
    .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name)
    .map(({ version_added }) => parseFloat(String(version_added).replace('≤', '')) || Infinity)
  return Math.min(...versions)
}

const isGuarded = ({ parent, range }) =>
  parent.operator === 'typeof' ||
  ((parent.optional || parent.operator === '??') && parent.range[0] === range[0])

/**
 * Reports what MDN's data says that a browser of the floor lacks. The option is the floor, such as
 * `{ firefox: 113 }`. It goes by types, so it knows an array's `toReversed` from any other. A use
 * that `?.` or `??` follows is taken to allow for the lack.
 */
export const browserFloor = {
  meta: { schema: [{ type: 'object', additionalProperties: { type: 'number' } }] },
  create(context) {
    const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices

    const allowedFor = new WeakSet()

    function check(node, feature, name) {
      if (!feature?.__compat) return
      for (const [browser, floor] of Object.entries(context.options[0])) {
        const first = firstVersion(feature, browser)
        const since = first < Infinity ? `It came in ${first}.` : 'No version has it.'
        if (first <= floor) continue
        if (isGuarded(node) || allowedFor.has(node.object)) allowedFor.add(node)
        else context.report({ node, message: `${name} is not in ${browser} ${floor}. ${since}` })
      }
    }

    const isBuiltIn = (symbol) =>
      symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()))

    function checkMember(node, object, name) {
      const type = getTypeAtLocation(object).getNonNullableType()
      const symbol = program.getTypeChecker().getApparentType(type).getProperty(name)
      if (!isBuiltIn(symbol)) return
      // MDN files a mixin's members under each class that has them, and statics under the class.
      const owners = [
        ...symbol.declarations.map(({ parent }) => (parent.name ?? parent.parent?.name)?.text),
        type.getSymbol()?.name,
        object.name,
      ]
      const features = owners.filter(Boolean).map((owner) => featureOf(owner, name))
      check(node, features.find(Boolean), name)
    }

    return {
      ...Object.fromEntries(
        Object.entries(SYNTAX).map(([selector, feature]) => [
          selector,
          (node) => check(node, feature, 'This syntax'),
        ]),
      ),
      'MemberExpression[computed=false]:exit'(node) {
        checkMember(node, node.object, node.property.name)
      },
      'ObjectPattern > Property[computed=false]'({ key, parent }) {
        if (key.name) checkMember(key, parent, key.name)
      },
      'Program:exit'() {
        const { through, variables } = context.sourceCode.scopeManager.globalScope
        const globals = [...through, ...variables.flatMap(({ references }) => references)]
        for (const { identifier: node, isValueReference } of globals)
          if (isValueReference && isBuiltIn(getSymbolAtLocation(node)))
            check(node, featureOf('globalThis', node.name), node.name)
      },
    }
  },
}

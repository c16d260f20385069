// Describes both elements to editors and wrappers, from their types and the comments on those.
import ts from 'typescript'

const PARTS = {
  grid: 'The grid of cells.',
  cell: 'One cell.',
  ball: 'A ball. It also has its colour, or `wild`, as a part.',
  piece: 'A wall, a stone or a mark. It also has that name as a part.',
  hud: 'The figures above the grid.',
  stat: 'One figure. It also has its name, such as `best`, as a part.',
  button: "A button of the board's. The main one is also `primary`.",
  tool: "A tool's button. It is also `hammer` or `bomb`.",
  panel: 'A panel over the grid.',
  rules: 'The line that says what clears and what wins.',
}

/** The Custom Elements Manifest, from the text of the types and of a script that has the styles. */
export function manifestOf(types, script) {
  const file = ts.createSourceFile('types.d.ts', types, ts.ScriptTarget.Latest, true)
  const interfaceNamed = (name) =>
    file.statements.find((node) => ts.isInterfaceDeclaration(node) && node.name.text === name)
  // A getter stands for its setter too.
  const membersOf = (name) => interfaceNamed(name).members.filter((node) => !ts.isSetAccessor(node))
  const variables = [...new Set(script.match(/--lines-[a-z-]+/g))].sort()

  function moduleOf(path, tagName, prefix) {
    const name = `${prefix}Element`
    const reflected = [...membersOf(`${prefix}Attributes`), ...membersOf('SharedAttributes')]
    const declaration = {
      ...{ kind: 'class', name, tagName, customElement: true },
      description: commentOn(interfaceNamed(name)),
      superclass: { name: 'HTMLElement', package: 'global:' },
      attributes: reflected.map(attributeOf),
      members: [
        ...membersOf(name).map(memberOf),
        ...reflected.map((node) => ({
          ...memberOf(node),
          ...{ attribute: attributeOf(node).name, reflects: true },
        })),
      ],
      events: membersOf(`${prefix}EventMap`).map(describe),
      slots: ts.getJSDocTags(interfaceNamed(name)).map(slotOf),
      cssParts: Object.entries(PARTS).map(([name, description]) => ({ name, description })),
      cssProperties: variables.map((name) => ({ name })),
    }
    return {
      ...{ kind: 'javascript-module', path, declarations: [declaration] },
      exports: [{ kind: 'custom-element-definition', name: tagName, declaration: { name } }],
    }
  }

  const modules = [
    moduleOf('dist/lines-element.js', 'lines-board', 'LinesBoard'),
    moduleOf('dist/lines-game.js', 'lines-game', 'LinesGame'),
  ]
  return { schemaVersion: '2.1.0', readme: 'README.md', modules }
}

function commentOn(node) {
  return ts.getTextOfJSDocComment(node.jsDoc[0].comment)
}

function describe(node) {
  const type = { text: node.type.getText().replace(/\s+/g, ' ') }
  return { name: node.name.text, description: commentOn(node), type }
}

function memberOf(node) {
  const { type, ...named } = describe(node)
  if (ts.isMethodSignature(node)) return { kind: 'method', ...named }
  const readonly = Boolean(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Readonly)
  return { kind: 'field', ...named, type, readonly }
}

function attributeOf(node) {
  const { name: fieldName, description, type } = describe(node)
  const name = fieldName.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)
  return { name, fieldName, description, type: { text: type.text.replace(' | null', '') } }
}

/** Reads `@slot name - description`. */
function slotOf({ comment }) {
  const [name, description] = comment.split(' - ')
  return { name, description }
}

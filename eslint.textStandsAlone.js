import ts from 'typescript'

const textFlags = ts.TypeFlags.StringLike | ts.TypeFlags.NumberLike | ts.TypeFlags.BigIntLike

/** Whether React may draw a value of this type, or an item of it, as a text node. */
function canBeText(type, checker) {
  const resolved = checker.getBaseConstraintOfType(type) ?? type
  if (checker.isArrayLikeType(resolved)) {
    const item = resolved.getNumberIndexType()
    return item !== undefined && canBeText(item, checker)
  }
  // React draws nothing for the empty string, which `name && <b />` can give.
  if (resolved.isStringLiteral()) return resolved.value !== ''
  if (!resolved.isUnionOrIntersection()) return (resolved.flags & textFlags) !== 0
  // A slot loses the name ReactNode in `open && children`, but it is still the type that takes a portal.
  const isSlot = resolved.types.some((part) => part.symbol?.name === 'ReactPortal')
  return !isSlot && resolved.types.some((part) => canBeText(part, checker))
}

/** Whether a child is drawn. JSX drops comments, and white space that holds a line break. */
function isDrawn(child) {
  if (child.type === 'JSXText') return !/^\s*\n\s*$/.test(child.value)
  return child.expression?.type !== 'JSXEmptyExpression'
}

/** Whether a node is a DOM element or a fragment. What a component does with children is unknown. */
function isDomOrFragment(node, sourceCode) {
  if (node.type === 'JSXFragment') return true
  return /^([a-z][\w-]*|(React\.)?Fragment)$/.test(sourceCode.getText(node.openingElement.name))
}

/**
 * A browser's translator swaps text nodes for `<font>` elements. React then updates a node that has
 * left the page, or throws when it removes it. Text that is an element's only child is safe, because
 * React writes it through the element.
 */
export const textStandsAlone = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      hasSiblings:
        'A page translator breaks text that has siblings. Wrap it in a <span>, or join the parts into one string.',
    },
  },
  create(context) {
    const { sourceCode } = context
    const { program, getTypeAtLocation } = sourceCode.parserServices
    return {
      ':matches(JSXElement, JSXFragment) > JSXExpressionContainer'(node) {
        const { expression, parent } = node
        // A literal such as {' '} never changes.
        if (!isDrawn(node) || expression.type === 'Literal') return
        if (!isDomOrFragment(parent, sourceCode)) return
        if (parent.children.filter(isDrawn).length < 2) return
        if (canBeText(getTypeAtLocation(expression), program.getTypeChecker()))
          context.report({ node, messageId: 'hasSiblings' })
      },
    }
  },
}

// The build puts Preact in React's place, and this makes it act alike where the board depends on
// that. The copy is private, so its options affect no host.
import { options, type VNode } from 'preact'

// Preact would subscribe to a store only after the next paint, and show no move until then.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects)

// A browser that translates the page replaces its text nodes, and Preact would update the old ones.
// React replaces the whole content of an element that holds only text.
// eslint-disable-next-line @typescript-eslint/unbound-method -- Preact's hooks use no `this`
const previousHook = options.vnode
options.vnode = (node: VNode<{ textContent?: string | number }>) => {
  // First, because it would rename `textContent` as an SVG attribute.
  previousHook?.(node)
  const { children, ...props } = node.props
  const isText = typeof children === 'string' || typeof children === 'number'
  if (isText && typeof node.type === 'string')
    node.props = { ...props, children: null, textContent: children }
}

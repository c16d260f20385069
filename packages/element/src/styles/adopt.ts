import css from './element.css?inline'

const sheets = new WeakMap<Window, CSSStyleSheet>()

/**
 * Styles a shadow root with a constructed sheet, which a content security policy allows where it
 * forbids a `<style>`. A sheet works only in the window that made it.
 */
export function adoptStyles(root: ShadowRoot, view: Window & typeof globalThis): void {
  let sheet = sheets.get(view)
  if (!sheet) {
    sheet = new view.CSSStyleSheet()
    sheet.replaceSync(css)
    sheets.set(view, sheet)
  }
  // Any sheets that the host has added come after ours, so that they win.
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.unshift(sheet)
}

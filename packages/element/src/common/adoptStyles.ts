// Each script has one element, and so one sheet for a document.
const sheets = new WeakMap<Document, CSSStyleSheet>()

/**
 * Styles a shadow root with a constructed sheet, which a content security policy allows where it
 * forbids a `<style>`. A sheet works only in the document that made it, and a frame keeps its window
 * from one document to the next.
 */
export function adoptStyles(root: ShadowRoot, view: Window & typeof globalThis, css: string): void {
  // jsdom has no such sheets, and a host's tests need none.
  if (!root.adoptedStyleSheets) return
  let sheet = sheets.get(view.document)
  if (!sheet) {
    sheet = new view.CSSStyleSheet()
    sheet.replaceSync(css)
    sheets.set(view.document, sheet)
  }
  // Any sheets that the host has added come after ours, so that they win.
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.unshift(sheet)
}

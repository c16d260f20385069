import { readFileSync } from 'node:fs'
import { join } from 'node:path'

export const root = join(import.meta.dirname, '../..')

/** Every story and docs page of the build, in the sidebar's order. */
export const entries: any[] = Object.values(
  JSON.parse(readFileSync(join(root, '.storybook/dist/index.json'), 'utf8')).entries,
)

/** Opens the frame that stories are drawn in, with none chosen yet. */
export async function openPreview(page) {
  await page.goto('iframe.html')
  await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__?.storyStoreValue)
}

/** Shows a story as the sidebar does. Gives its failures, axe's included, and what its Code panel shows. */
export const runStory = (page, storyId) =>
  page.evaluate(async (storyId) => {
    const channel = window.__STORYBOOK_ADDONS_CHANNEL__
    const failures = []
    let docs, snippet
    const listeners = {
      storyPrepared: ({ parameters }) => (docs = parameters.docs),
      'storybook/docs/snippet-rendered': ({ id, source }) => id === storyId && (snippet = source),
      storyThrewException: ({ message }) => failures.push(message),
      unhandledErrorsWhilePlaying: (errors) => failures.push(...errors.map((e) => e.message)),
    }
    const { status, reporters } = await new Promise((resolve) => {
      // The story before may still be finishing.
      listeners.storyFinished = (result) => result.storyId === storyId && resolve(result)
      for (const [event, listener] of Object.entries(listeners)) channel.on(event, listener)
      channel.emit('setCurrentStory', { storyId, viewMode: 'story' })
    })
    for (const [event, listener] of Object.entries(listeners)) channel.off(event, listener)

    const axe = reporters.find(({ type }) => type === 'a11y')?.result
    for (const { id, nodes } of axe?.violations ?? [])
      failures.push(`${id}: ${nodes.map((node) => `${node.html} ${node.failureSummary}`)}`)
    if (!failures.length && !axe?.passes) failures.push('axe did not run')
    if (!failures.length && status !== 'success') failures.push(status)
    const code = docs.codePanel && {
      language: docs.source.language,
      text: docs.source.code ?? snippet ?? '',
    }
    return { failures, code }
  }, storyId)

/** Changes controls, as the Controls panel does. */
export const setControls = (page, storyId, updatedArgs) =>
  page.evaluate((update) => window.__STORYBOOK_ADDONS_CHANNEL__.emit('updateStoryArgs', update), {
    storyId,
    updatedArgs,
  })

/** Chooses a theme, as the toolbar does. */
export const setTheme = (page, theme) =>
  page.evaluate(
    (theme) => window.__STORYBOOK_ADDONS_CHANNEL__.emit('updateGlobals', { globals: { theme } }),
    theme,
  )

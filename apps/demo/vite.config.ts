import { join } from 'node:path'
import react from '@vitejs/plugin-react'
import { defaultClientConditions, defineConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { viteSingleFile } from 'vite-plugin-singlefile'
import { pngIcon, svgIcon } from './icon.js'

const favicon: Plugin = {
  name: 'favicon',
  transformIndexHtml: async () => [
    { tag: 'link', attrs: { rel: 'icon', href: svgIcon }, injectTo: 'head' },
    {
      tag: 'link',
      attrs: { rel: 'apple-touch-icon', href: await pngIcon('square', 180) },
      injectTo: 'head',
    },
  ],
}

const icons = await Promise.all(
  [192, 512].flatMap((size) =>
    (['any', 'maskable'] as const).map(async (purpose) => ({
      src: await pngIcon(purpose === 'any' ? 'rounded' : 'maskable', size),
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  ),
)

const offline = VitePWA({
  injectRegister: false,
  workbox: {
    clientsClaim: true,
    skipWaiting: false,
    // It would also delete the caches of other apps under this one's path.
    cleanupOutdatedCaches: false,
    navigateFallback: null,
    // Chat and mail add queries such as `?ref=chat`, and none of them changes a file.
    ignoreURLParametersMatching: [/.*/],
    // A bare `?` has no parameter to ignore, so the page is also stored under that address.
    manifestTransforms: [
      (files) => ({
        manifest: files.flatMap((file) =>
          file.url === 'index.html' ? [file, { ...file, url: './?' }] : file,
        ),
      }),
    ],
    globIgnores: ['main.html'],
  },
  manifest: {
    name: 'Lines',
    short_name: 'Lines',
    description: 'Move a ball along a free path and line up five of a colour.',
    theme_color: '#0e1119',
    background_color: '#0e1119',
    icons,
  },
  includeManifestIcons: false,
})

const asMainHtml: Plugin = {
  name: 'main-html',
  enforce: 'post',
  generateBundle(_, bundle) {
    const page = bundle['index.html']
    if (page?.type !== 'asset') throw new Error('The build has no index.html.')
    this.emitFile({ type: 'asset', fileName: 'main.html', source: page.source })
    delete bundle['index.html']
    // The workers are inline in main.html, so their files are of no use.
    for (const name of Object.keys(bundle))
      if (/^(worker|generator)-/.test(name)) Reflect.deleteProperty(bundle, name)
  },
}

// Vite ignores `conditions` in a CSS `@import`, and a fresh clone has no built styles to use instead.
const reactSource = join(import.meta.dirname, '../../packages/react/src')
const alias = {
  '@lines/react/styles.css': join(reactSource, 'styles/index.css'),
  '@lines/react/replay/styles.css': join(reactSource, 'replay/styles.css'),
  '@lines/react/scoreboard/styles.css': join(reactSource, 'scoreboard/styles.css'),
}

// `--mode single` adds main.html, the whole game in one file, to the build of the site.
export default defineConfig(({ mode }) => ({
  base: './',
  plugins: [react(), favicon, mode === 'single' ? [viteSingleFile(), asMainHtml] : offline],
  resolve: { alias, conditions: ['@lines/source', ...defaultClientConditions] },
  build: {
    // Firefox has `:has()` from 121 on.
    target: ['chrome111', 'firefox121', 'safari16.2', 'ios16.2'],
    emptyOutDir: mode !== 'single',
    // The list of every later file would ride in the first one, and the service worker has them all.
    modulePreload: false,
  },
}))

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

// A new version waits until every tab of the old one has closed, so it never interrupts a game.
const offline = VitePWA({
  injectRegister: 'script-defer',
  workbox: {
    clientsClaim: true,
    skipWaiting: false,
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
    // The coach's worker is inline in main.html, so its file is of no use.
    for (const name of Object.keys(bundle))
      if (name.startsWith('worker-')) Reflect.deleteProperty(bundle, name)
  },
}

// `--mode single` adds main.html, the whole game in one file, to the build of the site.
export default defineConfig(({ mode }) => ({
  base: './',
  plugins: [react(), favicon, mode === 'single' ? [viteSingleFile(), asMainHtml] : offline],
  resolve: { conditions: ['@lines/source', ...defaultClientConditions] },
  build: {
    // Firefox has `:has()` from 121 on.
    target: ['chrome111', 'firefox121', 'safari16.2', 'ios16.2'],
    emptyOutDir: mode !== 'single',
    // The list of every later file would ride in the first one, and the service worker has them all.
    modulePreload: false,
  },
}))

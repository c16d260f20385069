import react from '@vitejs/plugin-react'
import { defaultClientConditions, defineConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { viteSingleFile } from 'vite-plugin-singlefile'
import { icon } from './icon.js'

const favicon: Plugin = {
  name: 'favicon',
  transformIndexHtml: () => [
    { tag: 'link', attrs: { rel: 'icon', href: icon(14) }, injectTo: 'head' },
  ],
}

// A new version waits until every tab of the old one has closed, so it never interrupts a game.
const offline = VitePWA({
  injectRegister: 'script-defer',
  workbox: {
    clientsClaim: true,
    skipWaiting: false,
    navigateFallback: null,
    globIgnores: ['main.html'],
  },
  manifest: {
    name: 'Lines',
    short_name: 'Lines',
    description: 'Move a ball along a free path and line up five of a colour.',
    theme_color: '#0e1119',
    background_color: '#0e1119',
    icons: [
      { src: icon(14), sizes: 'any', type: 'image/svg+xml' },
      { src: icon(0), sizes: 'any', type: 'image/svg+xml', purpose: 'maskable' },
    ],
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
  },
}

// `--mode single` adds main.html, the whole game in one file, to the build of the site.
export default defineConfig(({ mode }) => ({
  base: './',
  plugins: [react(), favicon, mode === 'single' ? [viteSingleFile(), asMainHtml] : offline],
  resolve: { conditions: ['@lines/source', ...defaultClientConditions] },
  build: { emptyOutDir: mode !== 'single' },
}))

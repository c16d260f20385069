// Measures the build, minified and gzipped. A kB is 1,000 bytes.
export default [
  {
    name: 'createPosition and play',
    path: 'packages/core/dist/index.js',
    import: '{ createPosition, play }',
    limit: '4 kB',
  },
  {
    name: '<LinesBoard> with its CSS',
    path: 'packages/react/bench/embed.js',
    ignore: ['react', 'react/jsx-runtime'],
    limit: '18 kB',
  },
].map((check) => ({ ...check, gzip: true }))

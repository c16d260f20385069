import tailwind from '@tailwindcss/vite'

export default {
  plugins: [tailwind()],
  // React's development build, because only there does StrictMode run everything twice.
  define: { 'process.env.NODE_ENV': '"development"' },
  build: {
    rolldownOptions: {
      input: ['index.html', 'before.html', 'after.html', 'coach.html', 'game.html'],
    },
  },
}

/** Starts the generator from a file that the host's bundler emits. This is `#puzzle-thread` in a browser. */
export function startThread(): Worker {
  // Bundlers look for exactly this expression.
  return new Worker(new URL('./generator.js', import.meta.url), { type: 'module' })
}

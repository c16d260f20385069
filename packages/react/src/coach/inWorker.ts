/** Starts the worker from a file that the host's bundler emits. This is `#coach-thread` in a browser. */
export function startThread(): Worker {
  // Bundlers look for exactly this expression. Vite's pre-bundling takes any name in it as a path.
  return new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })
}

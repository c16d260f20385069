// Code that loads on first use. React's `lazy` would remember a failure until the page is reloaded.

interface Load {
  done: Promise<unknown>
  outcome?: { module: unknown } | { error: unknown }
}

// Code is the same for every game on a page.
const loads = new Map<() => Promise<unknown>, Load>()

/** What `load` resolves to. A component that calls this is suspended until then, and fails if it rejects. */
export function loaded<Module>(load: () => Promise<Module>): Module {
  const { done, outcome } = loads.get(load) ?? start(load)
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- React 18 has no `use`
  if (!outcome) throw done
  if ('error' in outcome) throw outcome.error
  return outcome.module as Module
}

/** Has each load that failed start again when it is next needed. Until then it stays failed, or a render would fetch for ever. */
export function forgetFailedLoads(): void {
  for (const [load, { outcome }] of loads) if (outcome && 'error' in outcome) loads.delete(load)
}

function start(load: () => Promise<unknown>): Load {
  const started: Load = {
    done: load().then(
      (module) => (started.outcome = { module }),
      (error: unknown) => (started.outcome = { error }),
    ),
  }
  loads.set(load, started)
  return started
}

import { lazy, type ComponentType } from 'react'

/** A module's component, whose code loads on first use. */
export function lazyPart<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  return lazy(async () => ({ default: (await load())[name] as ComponentType })) as Module[Name]
}

import { createElement, type ComponentType, type ReactElement } from 'react'
import { loaded } from '../shell/loads.js'

/** A module's component, whose code loads on first use. */
export function lazyPart<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  const LazyPart = (props: object): ReactElement =>
    createElement(loaded(load)[name] as ComponentType, props)
  return LazyPart as Module[Name]
}

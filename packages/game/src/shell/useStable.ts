import { useMemo } from 'react'

/** An object that keeps its identity for as long as its values do. Its keys must not change. */
export function useStable<Values extends object>(values: Values): Values {
  // eslint-disable-next-line react-hooks/exhaustive-deps, react-hooks/use-memo -- the values are the dependencies
  return useMemo(() => values, Object.values(values))
}

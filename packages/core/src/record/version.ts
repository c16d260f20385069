import { WILD_INITIAL } from '../board/notation.js'
import { hasExpired, type Game } from '../game/game.js'
import { fieldNames, isUnset, ruleFields, type FieldName } from '../rules/fields.js'
import type { Rules } from '../rules/rules.js'

/** The newest format that this release reads. */
export const NEWEST_FORMAT = 2

/** The format that a game is written in: 1 wherever it can say it all, as stored keys depend on that. */
export function formatOf(game: Game): 1 | 2 {
  const { rules, board } = game.start
  const startsInFormat1 =
    !taggedFields(rules).length && rules.spawn && !board?.includes(WILD_INITIAL)
  return startsInFormat1 && !hasExpired(game) ? 1 : 2
}

/** The optional fields that these rules set. Format 1 has no place for them. */
export function taggedFields(rules: Rules): FieldName[] {
  return fieldNames.filter(
    (name) => ruleFields[name].tag && !isUnset(ruleFields[name], rules[name]),
  )
}

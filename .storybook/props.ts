import type { ArgTypes, StoryContext } from '@storybook/react-vite'

type Props = Record<string, unknown>

/** A story's args as props. An emptied control is unset, and the toolbar's theme is the default. */
export function propsOf({ args, argTypes, component, globals }: StoryContext): Props {
  const props: Props = Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, isEmpty(value) ? undefined : value]),
  )
  const takesTheme = !component || 'theme' in argTypes
  if (takesTheme && globals.theme !== 'auto') props.theme ??= globals.theme
  return props
}

/** The reader of types puts quotes round a default that has its own, as in `"'auto'"`. */
export function unquoteDefaults({ argTypes }: { argTypes: ArgTypes }): StoryContext['argTypes'] {
  const rows = Object.entries(argTypes).map(([name, row]) => {
    const summary = row.table?.defaultValue?.summary?.replace(/^"'(.*)'"$/, '"$1"')
    return [name, summary ? { ...row, table: { ...row.table, defaultValue: { summary } } } : row]
  })
  return Object.fromEntries(rows) as StoryContext['argTypes']
}

const isObject = (value: unknown): value is Props =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** "Set object" starts a control as `{}`, before anything can be typed into it. */
const isEmpty = (value: unknown): boolean =>
  value === '' || (isObject(value) && Object.keys(value).length === 0)

const isListOf = (value: unknown, isItem: (item: Props) => boolean): boolean =>
  Array.isArray(value) && value.every((item) => isObject(item) && isItem(item))

// The JSON editor takes anything. The board checks its own options, and these are left to its types.
const shapes: Record<string, { example: string; fits: (value: unknown) => boolean }> = {
  hint: {
    example: '{ "from": 14, "to": 37 }',
    fits: (move) => isObject(move) && Number.isInteger(move.from) && Number.isInteger(move.to),
  },
  highlights: {
    example: '[{ "cells": [0, 1], "tone": "good" }]',
    fits: (list) => isListOf(list, ({ cells }) => Array.isArray(cells)),
  },
  next: {
    example: '[{ "color": "red" }]',
    fits: (list) => isListOf(list, ({ color }) => typeof color === 'string'),
  },
  controls: { example: '{ "undo": false }', fits: isObject },
  features: { example: '{ "puzzles": false }', fits: isObject },
  modes: { example: '["standard", "daily"]', fits: Array.isArray },
  messages: { example: '{ "score": "Points" }', fits: isObject },
}

/** What is wrong with a prop that was typed as JSON, if anything. */
export function mistakeIn(props: Props): string | undefined {
  for (const [name, { example, fits }] of Object.entries(shapes)) {
    const value = props[name]
    if (value !== undefined && value !== null && !fits(value))
      return `${name} is ${JSON.stringify(value)}, but must be like ${example}.`
  }
  return undefined
}

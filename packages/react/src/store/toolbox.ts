import type { Cell, Move, PublicGame, Tool } from '@lines/core'
import { callHost } from '../callbacks.js'

/** Says whether the player may use a tool once. Anything but `true`, and a rejection, withholds it. */
export type AllowTool = (tool: Tool) => boolean | Promise<boolean>

/** The tool that the player has reached for: `pending` until `allowTool` answers, then `aiming` or `withheld`. */
export interface LinesTakenTool {
  readonly name: Tool
  readonly status: 'pending' | 'aiming' | 'withheld'
}

/** The tool in a player's hand, and the uses that the host has granted. */
export interface Toolbox {
  /** Reaches for a tool, or with `null` puts it down. The host is asked only if no grant is kept. */
  take: (tool: Tool | null) => void
  /** The use of the tool that a pick stands for. Any other pick puts the tool down. */
  moveAt: (cell: Cell | null) => Move | undefined
  /** Uses a grant up, once its move has been played. */
  spend: (move: Move) => void
}

/**
 * Creates an empty toolbox. The player may have paid for a grant, so one is kept until it is used,
 * even if it comes after the tool was put down.
 */
export function createToolbox(
  host: { readonly current: { allowTool?: AllowTool | undefined } },
  onChange: (taken: LinesTakenTool | null) => void,
): Toolbox {
  const uses = new Map<Tool | undefined, 'asked' | 'granted'>()
  let taken: LinesTakenTool | null = null
  const set = (next: LinesTakenTool | null): void => onChange((taken = next))

  function ask(name: Tool, allowTool: AllowTool): void {
    function settle(answer?: unknown): void {
      if (answer === true) uses.set(name, 'granted')
      else uses.delete(name)
      if (taken?.name === name) set({ name, status: answer === true ? 'aiming' : 'withheld' })
    }
    uses.set(name, 'asked')
    let answer: unknown
    callHost(() => (answer = allowTool(name)))
    if (answer && typeof answer === 'object') Promise.resolve(answer).then(settle, () => settle())
    else settle(answer)
  }

  function take(name: Tool | null): void {
    if (!name) return taken ? set(null) : undefined
    const { allowTool } = host.current
    if (typeof allowTool !== 'function' || uses.get(name) === 'granted')
      return set({ name, status: 'aiming' })
    set({ name, status: 'pending' })
    if (!uses.has(name)) ask(name, allowTool)
  }

  return {
    take,
    moveAt(cell) {
      const tool = aimedIn(taken)
      return tool && cell !== null ? { from: cell, to: cell, tool } : void take(null)
    },
    spend: ({ tool }) => void uses.delete(tool),
  }
}

/** The tool that is being aimed, if one is. */
export function aimedIn(taken: LinesTakenTool | null | undefined): Tool | undefined {
  return taken?.status === 'aiming' ? taken.name : undefined
}

/** Whether a game can be played on. One that has expired cannot, even from an earlier turn. */
export function isOpen({ position, expired }: PublicGame): boolean {
  return !position.over && !expired
}

import { tools, type Move, type PublicPosition, type Tool } from '@lines/core'
import { useRef, type ReactElement } from 'react'
import { useChange } from '../effects.js'
import { LinesPiece } from '../grid/LinesPiece.js'
import { useLooks } from './boardLooks.js'
import { LinesButton } from './LinesButton.js'
import { withEnglish } from '../messages.js'
import { playReply } from '../playback/animate.js'
import { useMotion } from '../playback/useMotion.js'
import { useEscape } from '../useEscape.js'
import type { LinesTakenTool } from '../store/toolbox.js'

/** How buttons reach a board's tools, wherever its game is. */
export interface ToolAccess {
  taken: LinesTakenTool | null | undefined
  onTake: (tool: Tool | null) => void
}

interface ToolButtonsProps extends ToolAccess {
  position: Pick<PublicPosition, 'rules' | 'tools'>
  disabled?: boolean
  /** A hint with a tool lights up its button. */
  hint?: Move | null | undefined
}

/** A button for each tool that the rules have, with the uses that are left. */
export function ToolButtons({ position, ...props }: ToolButtonsProps): ReactElement {
  const offered = tools.filter((tool) => position.rules[`${tool}s`])
  return (
    <>
      {offered.map((tool) => (
        <ToolButton key={tool} {...props} tool={tool} left={position.tools?.[tool] ?? 0} />
      ))}
    </>
  )
}

function ToolButton(
  props: Omit<ToolButtonsProps, 'position'> & { tool: Tool; left: number },
): ReactElement {
  const { tool, left, disabled, hint, onTake } = props
  const looks = useLooks({})
  const words = withEnglish(looks.messages)
  const taken = props.taken?.name === tool ? props.taken : undefined
  const status = taken?.status
  const isPressed = status === 'pending' || status === 'aiming'

  const button = useRef<HTMLButtonElement>(null)
  const motion = useMotion(looks.motion, button)
  useEscape(button, isPressed ? () => onTake(null) : undefined)
  useChange(taken, () =>
    status === 'withheld' && motion === 'full'
      ? playReply(button.current!, 'shake', 340)
      : undefined,
  )
  const news = status === 'pending' ? words.waiting : status === 'withheld' ? words.withheld : ''
  return (
    <>
      <LinesButton
        ref={button}
        className={hint?.tool === tool ? 'lines-tool lines-offer' : 'lines-tool'}
        part={`button tool ${tool}${status ? ` ${status}` : ''}`}
        tone={status === 'aiming' ? 'primary' : 'plain'}
        title={news || words[tool]}
        aria-label={words.toolsLeft(words[tool], left)}
        aria-pressed={isPressed}
        data-tool={tool}
        data-status={status}
        // A wait can be called off, even though it pauses a game with a clock.
        disabled={!left || (disabled && status !== 'pending')}
        // The second click of a double click would put the tool down again.
        onClick={({ detail }) => detail === 2 || onTake(isPressed ? null : tool)}
      >
        <LinesPiece piece={tool} />
        <span>{words.number(left)}</span>
      </LinesButton>
      <span className="lines-spoken" aria-live="polite">
        {news}
      </span>
    </>
  )
}

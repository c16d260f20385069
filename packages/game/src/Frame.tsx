import { useLinesState, type LinesLooks } from '@lines/react'
import type { LinesProfile } from '@lines/react/profile'
import { useEffect, useInsertionEffect, useMemo } from 'react'
import type { ComponentPropsWithoutRef, ReactElement, Ref } from 'react'
import type { Language } from './locales/languages.js'
import type { LinesGameMessages } from './locales/messages.js'
import { paintAttributes } from './model/ballColors.js'
import type { Offer } from './model/offer.js'
import { defaults, settingsIn } from './model/settings.js'
import { Pages } from './Pages.js'
import { useAddressWatch } from './shell/useAddressWatch.js'
import { useLoadedWords } from './shell/useLoadedWords.js'
import type { Routing } from './shell/useNavigation.js'
import { usePasted } from './shell/usePasted.js'
import { useRoot } from './shell/useRoot.js'
import { useStable } from './shell/useStable.js'
import { useSteering } from './shell/useSteering.js'
import { createVisit, type Host, type LinesGameEvent } from './shell/visit.js'

/** What `<LinesGame>` and each of its parts take. A look or a language that is given is no longer the player's to set. */
export interface FrameProps
  extends
    Pick<LinesLooks, 'theme' | 'symbols' | 'motion' | 'speed' | 'renderBall'>,
    Omit<ComponentPropsWithoutRef<'div'>, 'children' | 'onChange'> {
  /** A language tag, such as `ru` or `zh-CN`. One that Lines does not speak gives English. */
  language?: Language | (string & Record<never, never>) | undefined
  /** Replaces any of the words. */
  messages?: LinesGameMessages | undefined
  /** Stops play, the clock and any replay, as while a dialog of yours is open. */
  paused?: boolean | undefined
  /** Says that the game is all of the page. It then takes the focus, and hears keys, pastes and drops anywhere. */
  fullPage?: boolean | undefined
  /** Takes the focus as it mounts, as `focus()` on its element does at any time: to the board, or to the page's first control. */
  autoFocus?: boolean | undefined
  /** Called as things happen in the game. */
  onEvent?: ((event: LinesGameEvent) => void) | undefined
  /** Starts a worker that runs `@lines/coach/worker` or `@lines/puzzles/worker`, where the bundler's own files will not do. */
  startWorker?: Host['startWorker']
}

/** The game's own box. It is empty on a server, and until the profile and the words have been read. */
export function Frame(
  props: FrameProps &
    Routing &
    Pick<Host, 'onSolved' | 'onChange'> & {
      profile: LinesProfile
      offer: Offer
      rootRef: Ref<HTMLDivElement>
    },
): ReactElement {
  const { profile, offer, path, defaultPath, onNavigate, hrefFor, ...own } = props
  const { theme, symbols, motion, speed, renderBall, language, messages, ...others } = own
  const { paused = false, fullPage = false, autoFocus, rootRef, className, ...rest } = others
  const { onEvent, onSolved, onChange, startWorker, ...div } = rest
  const [root, attach] = useRoot(rootRef, autoFocus)
  const steer = useSteering(root, fullPage)
  const takePasted = usePasted(fullPage ? root?.ownerDocument : root)
  const watch = useAddressWatch(path, root)

  const visit = useMemo(() => createVisit(profile), [profile])
  useInsertionEffect(() => visit.setHost({ fullPage, onEvent, onSolved, onChange, startWorker }))
  useEffect(() => visit.connect(), [visit])

  const ready = useLinesState(profile, (state) => state.ready)
  const stored = useLinesState(profile, (state) => state.settings)
  const settings = useMemo(() => ({ ...defaults, ...settingsIn(stored) }), [stored])
  const fixed = useStable({ theme, symbols, motion, speed, language })
  const looks = useStable({
    theme: theme ?? settings.theme,
    symbols: symbols ?? settings.symbols,
    motion: motion ?? settings.motion,
    speed: speed ?? settings.speed,
    renderBall,
  })
  // A host that draws the balls decides their colours too.
  const paints = renderBall ? defaults.ballColors : settings.ballColors
  const wanted = ready ? (language ?? settings.language) : undefined
  const words = useLoadedWords(wanted, { messages, paints }, visit, root)
  // A new path renders this, and must not render the page that is being left.
  const setting = useStable({
    ...{ visit, root: root!, offer, words: words!, messages },
    ...{ settings, looks, fixed, paused, fullPage },
  })

  return (
    <div
      role={fullPage ? 'main' : 'region'}
      aria-label="Lines"
      tabIndex={-1}
      dir="ltr"
      lang={words?.language}
      {...div}
      {...paintAttributes(paints, div.style)}
      ref={attach}
      onKeyDown={(event) => (div.onKeyDown?.(event), steer(event))}
      className={['lines-theme lines-game', className].filter(Boolean).join(' ')}
      data-theme={looks.theme}
      data-motion={looks.motion}
    >
      {root && ready && words === null && <p>Lines could not be loaded. Reload the page.</p>}
      {root && ready && words && (
        <Pages
          key={visit.id}
          {...{ setting, takePasted, watch }}
          routing={{ path, defaultPath, onNavigate, hrefFor }}
        />
      )}
    </div>
  )
}

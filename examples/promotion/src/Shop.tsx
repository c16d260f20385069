import { colors } from '@lines/core'
import { LinesBall } from '@lines/react'
import { useRef, useState, type ReactElement } from 'react'
import { Promotion } from './Promotion.js'
import { useSwitch } from './useSwitch.js'

/** A shop's page, with a dark mode of its own and the game in a dialog. */
export function Shop(): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null)
  const [isOpen, setIsOpen] = useState(false)
  const [isDark, flipDark] = useSwitch('sweet-shop-dark', false)
  const [hasSound, flipSound] = useSwitch('sweet-shop-sound', true)

  function open(): void {
    setIsOpen(true)
    dialog.current!.showModal()
  }

  return (
    <div className={isDark ? 'shop dark' : 'shop'}>
      <header>
        <b>The Sweet Shop</b>
        <label>
          <input type="checkbox" checked={isDark} onChange={flipDark} /> Dark
        </label>
      </header>
      <main>
        <div className="sweets">
          {colors.slice(0, 5).map((color) => (
            <LinesBall key={color} color={color} symbols={false} />
          ))}
        </div>
        <h1>A sweet minute</h1>
        <p>Line up our gumballs before the clock runs out, and take 15% off your next bag.</p>
        <button className="action" onClick={open}>
          Play for 15% off
        </button>
      </main>
      <dialog ref={dialog} aria-labelledby="promotion-title" onClose={() => setIsOpen(false)}>
        <form method="dialog">
          <h2 id="promotion-title">Line up four to score</h2>
          <button aria-label="Close">×</button>
        </form>
        {/* Closing the dialog unmounts the board, which stops its clock. */}
        {isOpen && <Promotion hasSound={hasSound} onFlipSound={flipSound} />}
      </dialog>
    </div>
  )
}

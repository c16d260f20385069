/** Lets a gamepad play. Few players have one, so its code is fetched when the first connects. */
export function awaitGamepad(): void {
  const connect = (): void =>
    void import('@lines/react/gamepad').then(
      ({ connectGamepad }) => connectGamepad(document.body),
      awaitGamepad,
    )
  addEventListener('gamepadconnected', connect, { once: true })
}

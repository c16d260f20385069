import '@lines/element/game/react-client'
import '@lines/element/react-client'

export const accepted = [
  <lines-board rules={{ turnLimit: 9 }} explain={false} />,
  <lines-board messages={{ red: 'cherry', score: undefined }} />,
  <lines-board onlines-turn={({ detail }) => detail.move.from} />,
  <lines-game modes={['daily']} onlines-navigate={({ detail }) => detail.path} />,
]

export const refused = [
  // @ts-expect-error -- an ending has no move
  <lines-board onlines-end={({ detail }) => detail.move} />,
]

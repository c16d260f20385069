/** The words of the lesson, in one language. */
export type LessonWords = typeof en

/** Those words in English. */
export const en = {
  title: 'Lesson',
  skip: 'Skip the lesson',
  showMe: 'Show me',
  goOn: 'Continue',
  toGame: 'Play',
  toPuzzles: 'Try the puzzles',
  notQuite: 'Not quite.',
  blocked: 'No free path leads there. Try another cell.',
  lessonKeys: 'On a keyboard: Tab to the board, the arrows move and Enter picks.',
  steps: {
    move: {
      name: 'Moving',
      task: 'Tap a ball, then an empty cell.',
      done: 'That is a move. A ball rolls as far as you like.',
    },
    path: {
      name: 'A blocked path',
      task: 'Bring the green ball to the other side of the wall.',
      done: 'Balls cannot jump, so it went around.',
    },
    line: {
      name: 'A line',
      task: 'Line up five green balls.',
      done: 'Five in a row or column vanish, and you score.',
    },
    spawn: {
      name: 'New balls',
      task: 'Make any move, and watch.',
      done: 'No line? Three new balls come, until the board is full.',
    },
    preview: {
      name: 'The preview',
      task: 'Move a ball whose colour is in “Next”.',
      done: 'Those three came, as shown. You are ready!',
    },
  },
}

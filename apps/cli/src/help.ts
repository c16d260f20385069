/** What `--help` prints. */
export const help = `Lines: move a ball along a free path, and line up five of a colour.

Usage
  lines play [--rules R] [--seed S] [FILE]
      Play full screen, resuming from FILE and saving to it. Without a
      terminal, read moves such as a1-c3, hammer-c3 or pass from
      standard input.
  lines verify FILE... [--rules R] [--seed S] [--json]
      Replay each record and print its true score.
  lines show FILE [--turn N]
      Print a record's board, at its end or after N moves.
  lines auto [--games N] [--rules R] [--seed S] [--cap TURNS] [--out FOLDER]
      Let the coach play, for at most 5000 turns a game unless capped
      otherwise, and write the records to FOLDER.
  lines review FILE [--json]
      Chart how a game went, and explain the moves that cost most.
  lines solve FILE [--turn N] [--work W] [--json]
      Print a shortest way to a puzzle's goal, from the record's end or from
      after N moves. The search gives up after W million moves, or 20.
  lines --help | --version

  FILE may also be a link. A game with no file of its own is saved in your
  data folder. Where FILE is only read, it may be - for standard input.

Rules
  standard, levels, classic, lines95 or lines98, then any changes:
  --rules "classic width=12 spawn=4"
  goal=60, goal=board or goal=red   win by a score, or by clearing those
  turnLimit=20, seconds=180         end after so many turns or seconds
  passing=true                      allow a turn that moves no ball
  shape=squares or shape=blocks     clear these in place of lines
  secret=true                       deal from a seed of 64 hexadecimal digits
  spawn=0 opening=20                play with the opening's balls alone
  map=x...x/.mms./.....             rows of floor, x wall, s stone and m mark
  goal=marks or goal=stones         win by clearing all of those
  wildEvery=10                      every tenth new ball is of any colour
  hammers=3, bombs=1                tools that empty one cell, or 3×3

On the board
  ### wall   @ stone, broken by a clear beside it   W wild
  { } mark, taken by a clear on it

Exit codes
  0 done, 1 a bad or mismatched record or move, or a failed read or write,
  2 bad usage, 3 an unsolvable puzzle, 4 a puzzle that is too hard`

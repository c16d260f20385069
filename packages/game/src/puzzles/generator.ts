// The script that `startThread` runs. It is here so that a relative path can name it.
import '@lines/puzzles/worker'

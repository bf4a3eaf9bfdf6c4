// English comes in groups so that a page loads only the words of the parts that it uses.

/** Forms by `Intl.PluralRules` category, chosen by `{count}`. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** The words of `GameRoot`, `Board`, `NextPiece` and `Score`. */
export const coreText = {
  game: 'Tetris',
  board: 'Board, {width} wide and {height} high, stacked to row {count}',
  next: 'Next',
  score: 'Score',
  consoleScore: 'SCORE:',
  started: 'Game started',
  paused: 'Paused',
  resumed: 'Resumed',
  cleared: { one: '{count} line cleared', other: '{count} lines cleared' } as Plural,
  levelUp: 'Level {count}',
  newPiece: '{piece}, column {count}',
  finalScore: 'Score {count}',
  toppedOut: 'Game over',
  completed: 'You win!',
  timeUp: 'Time’s up',
  outOfPieces: 'Out of pieces',
};

/** The words of the other parts of `Tetris`. */
export const partsText = {
  level: 'Level',
  lines: 'Lines',
  time: 'Time',
  goal: 'Goal',
  linesLeft: 'Lines left',
  rowsLeft: 'Rows left',
  goalLines: { one: 'Clear {count} line', other: 'Clear {count} lines' } as Plural,
  goalSpin: {
    one: 'Clear {count} line with a T-spin',
    other: 'Clear {count} lines with one T-spin',
  } as Plural,
  goalPerfectClear: 'Empty the board',
  goalSeconds: {
    one: 'Score all you can in {count} second',
    other: 'Score all you can in {count} seconds',
  } as Plural,
  goalDig: 'Dig out the garbage',
  quad: 'Four lines',
  spin: 'T-spin',
  miniSpin: 'Mini T-spin',
  backToBack: 'Back-to-back',
  combo: 'Combo ×{count}',
  perfectClear: 'Perfect clear',
  consoleGameOver: 'Game Over!! Score:',
  start: 'Start',
  resume: 'Resume',
  restart: 'Restart',
  playAgain: 'Play again',
  pause: 'Pause',
  left: 'Left',
  right: 'Right',
  softDrop: 'Soft drop',
  hardDrop: 'Hard drop',
  rotateCw: 'Turn right',
  rotateCcw: 'Turn left',
  rotate180: 'Half turn',
  hold: 'Hold',
  spaceKey: 'Space',
  touchControls: 'Touch controls',
  mute: 'Mute',
  settings: 'Settings',
  highScores: 'High scores',
  back: 'Back',
};

/** The words of `Stats`. */
export const statsText = {
  pieces: 'Pieces',
  piecesPerSecond: 'Pieces a second',
  singles: 'Singles',
  doubles: 'Doubles',
  triples: 'Triples',
  quads: 'Four lines',
  spins: 'T-spins',
  maxCombo: 'Best combo',
};

/** The words of `Settings`. */
export const settingsText = {
  keys: 'Keys',
  pressKey: 'Press a key…',
  noKey: 'No key',
  keyConflict: '{key} was the key for “{action}”, and now belongs to “{winner}”.',
  handling: 'Handling',
  das: 'Repeat delay',
  arr: 'Repeat interval',
  softDropFactor: 'Soft drop speed',
  milliseconds: '{count} ms',
  sound: 'Sound',
  patterns: 'Piece patterns',
  ghost: 'Ghost piece',
  reset: 'Reset to defaults',
};

/** The words of `HighScores`, `ReplayPlayer` and the demo. */
export const replayText = {
  rank: 'Rank',
  name: 'Name',
  date: 'Date',
  noScores: 'No scores yet',
  replay: 'Replay',
  watch: 'Watch',
  play: 'Play',
  speed: 'Speed',
  position: 'Position',
  badReplay: 'This replay cannot be played.',
  pauseDemo: 'Pause demo',
  playDemo: 'Play demo',
};

type AllText = typeof coreText &
  typeof partsText &
  typeof statsText &
  typeof settingsText &
  typeof replayText;

/** Every visible or spoken string. `{name}` marks a value, and `locale` goes to Intl. */
export interface Messages extends AllText {
  locale: string;
}

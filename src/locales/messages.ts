import type { Optional } from '../engine/types.js';

/** Forms by `Intl.PluralRules` category, chosen by `{count}`. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

// A host's complete translation must compile for good, so a new key is always optional.

/** Every visible or spoken string. `{name}` marks a value, and `locale` goes to Intl. */
export interface Messages {
  locale: string;
  game: string;
  board: string;
  next: string;
  score: string;
  consoleScore: string;
  started: string;
  paused: string;
  resumed: string;
  cleared: Plural;
  levelUp: string;
  newPiece: string;
  finalScore: string;
  toppedOut: string;
  completed: string;
  timeUp: string;
  outOfPieces: string;
  level: string;
  lines: string;
  time: string;
  goal: string;
  linesLeft: string;
  rowsLeft: string;
  goalLines: Plural;
  goalSpin: Plural;
  goalPerfectClear: string;
  goalSeconds: Plural;
  goalDig: string;
  quad: string;
  spin: string;
  miniSpin: string;
  backToBack: string;
  combo: string;
  perfectClear: string;
  consoleGameOver: string;
  start: string;
  resume: string;
  restart: string;
  playAgain: string;
  pause: string;
  left: string;
  right: string;
  softDrop: string;
  hardDrop: string;
  rotateCw: string;
  rotateCcw: string;
  rotate180: string;
  hold: string;
  spaceKey: string;
  touchControls: string;
  gestures: string;
  mute: string;
  settings: string;
  highScores: string;
  back: string;
  pieces: string;
  piecesPerSecond: string;
  singles: string;
  doubles: string;
  triples: string;
  quads: string;
  spins: string;
  maxCombo: string;
  keys: string;
  pressKey: string;
  noKey: string;
  keyConflict: string;
  handling: string;
  das: string;
  arr: string;
  softDropFactor: string;
  milliseconds: string;
  sound: string;
  patterns: string;
  ghost: string;
  reset: string;
  rank: string;
  name: string;
  date: string;
  noScores: string;
  replay: string;
  watch: string;
  play: string;
  speed: string;
  position: string;
  badReplay: string;
  pauseDemo: string;
  playDemo: string;
}

/** Any of the messages. Those left out are in English. */
export type MessagesProp = Optional<Messages>;

/** The name of a message. */
export type MessageKey = Exclude<keyof Messages, 'locale'>;

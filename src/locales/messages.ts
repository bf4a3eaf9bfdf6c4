import type { Optional } from '../engine/types.js';
import type { SheetKey } from './en-sheets.js';
import type { versusEnglish } from './en-versus.js';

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
  overflow?: string;
  goalZen?: string;
  mode?: string;
  rules?: string;
  theme?: string;
  marathon?: string;
  sprint?: string;
  ultra?: string;
  dig?: string;
  zen?: string;
  puzzle?: string;
  marathonAbout?: string;
  guideline?: string;
  nes?: string;
  console?: string;
  winapi?: string;
  guidelineAbout?: string;
  nesAbout?: string;
  consoleAbout?: string;
  winapiAbout?: string;
  defaultTheme?: string;
  consoleTheme?: string;
  winapiTheme?: string;
  lcdTheme?: string;
  contrastTheme?: string;
  noneTheme?: string;
  quit?: string;
  cancel?: string;
  giveUp?: string;
  changeGame?: string;
  newBest?: string;
  best?: string;
  oldBest?: string;
  ownRank?: string;
  watchReplay?: string;
  pace?: string;
  loading?: string;
  you?: string;
  retroTheme?: string;
  holdGesture?: string;
  dropGuard?: string;
  instantDrop?: string;
  versus?: string;
  human?: string;
  easy?: string;
  medium?: string;
  hard?: string;
  expert?: string;
  nobody?: string;
  ownName?: string;
  player?: string;
  firstTo?: Plural;
  incoming?: Plural;
  attack?: string;
  attackRate?: string;
  rounds?: string;
  round?: string;
  roundWinner?: string;
  matchWinner?: string;
  draw?: string;
  rematch?: string;
  changePlayers?: string;
}

/** Any of the messages. Those left out are in English. */
export type MessagesProp = Optional<Messages>;

/** The name of a message. */
export type MessageKey = Exclude<keyof Messages, 'locale'>;

/** The name of a message that only a match has. */
export type VersusKey = keyof typeof versusEnglish;

/** The name of a message of the game or its screens: any but those that only the sheets or a match have. */
export type GameKey = Exclude<MessageKey, SheetKey | VersusKey>;

/** Those messages, and the locale. */
export type GameWords = Pick<Required<Messages>, GameKey | 'locale'>;

import { HARD_DROP } from '../engine/buttons.js';
import type { PlayerView } from '../engine/internals.js';
import type { GameEvents, LockEvent } from '../engine/types.js';

/** Notes that sound one after another. */
export interface Effect {
  /** Semitones above the A at 440 Hz. */
  notes: readonly number[];
  /** The seconds from one note to the next. */
  step: number;
  wave: OscillatorType;
  volume: number;
}

const blip = (note: number, volume: number): Effect => ({
  notes: [note],
  step: 0.025,
  wave: 'triangle',
  volume,
});
const tune = (notes: number[], step: number): Effect => ({ notes, step, wave: 'square', volume: 0.035 });

const CHORD = [3, 7, 10, 15, 19, 22, 27, 31];

/** More lines climb further, a feat to the top, and each step of a combo that scores begins a tone higher. */
function clearTune({ lines, combo, spin, perfectClear }: LockEvent, { ruleSet }: PlayerView): Effect {
  const isFeat = lines > 3 || spin !== 'none';
  const length = ruleSet.modern && perfectClear ? CHORD.length : isFeat ? 6 : lines + 1;
  const lift = ruleSet.modern ? 2 * Math.min(combo, 6) : 0;
  const notes = CHORD.slice(0, length).map((note) => note + lift);
  return { ...tune(notes, 0.05), volume: isFeat ? 0.05 : 0.035 };
}

/** A hard drop thuds, and a piece that settles by itself only clicks. A T-spin with no lines rings as well. */
function lockSound({ spin, lines }: LockEvent, { buttonsDown }: PlayerView): Effect {
  if (spin !== 'none' && lines === 0) return tune([-9, 10, 15], 0.04);
  return buttonsDown & HARD_DROP
    ? { notes: [-19, -26, -31], step: 0.03, wave: 'triangle', volume: 0.26 }
    : blip(-17, 0.14);
}

/** The end of a game, or of a round. */
export const endTune = (isWon: boolean): Effect =>
  tune(isWon ? [3, 7, 10, 15, 10, 15] : [3, -2, -6, -9], 0.13);

/** Calls a player back from another tab, so it is longer and louder than the rest. */
export const OPPONENT_FOUND: Effect = { ...tune([10, 15, 22, 10, 15, 22], 0.14), volume: 0.07 };

/** The sound of each event. */
export const EFFECTS: {
  [Name in keyof GameEvents]: (payload: GameEvents[Name], game: PlayerView) => Effect;
} = {
  start: () => tune([3, 10, 15], 0.06),
  move: () => blip(-2, 0.06),
  rotate: () => blip(7, 0.08),
  hold: () => ({ ...blip(0, 0.1), notes: [3, -2] }),
  lock: lockSound,
  lineClear: clearTune,
  levelUp: () => tune([15, 19, 22, 27], 0.09),
  attack: ({ rows }) => ({ ...tune([10, 17, 22, 29].slice(0, 2 + (rows >> 2)), 0.03), wave: 'sawtooth' }),
  garbage: ({ rows }) => ({ ...tune([-26, -24, -22, -21].slice(0, 1 + (rows >> 1)), 0.04), volume: 0.09 }),
  overflow: () => tune([15, 10, 7, 3], 0.06),
  gameOver: ({ outcome }) => endTune(outcome === 'completed'),
};

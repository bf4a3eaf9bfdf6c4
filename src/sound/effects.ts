import type { GameEvents } from '../engine/types.js';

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

/** The sound of each event. */
export const EFFECTS: { [Name in keyof GameEvents]: (payload: GameEvents[Name]) => Effect } = {
  start: () => tune([3, 10, 15], 0.06),
  move: () => blip(-2, 0.06),
  rotate: () => blip(7, 0.08),
  hold: () => ({ ...blip(0, 0.1), notes: [3, -2] }),
  lock: () => ({ notes: [-19, -26], step: 0.03, wave: 'triangle', volume: 0.22 }),
  // More lines climb further, and each step of a combo begins a tone higher.
  lineClear: ({ lines, combo, spin }) =>
    tune(
      [3, 7, 10, 15, 19, 22]
        .slice(0, lines + (spin === 'none' ? 1 : 3))
        .map((note) => note + 2 * Math.min(combo, 6)),
      0.05,
    ),
  levelUp: () => tune([15, 19, 22, 27], 0.09),
  overflow: () => tune([15, 10, 7, 3], 0.06),
  gameOver: ({ outcome }) => tune(outcome === 'completed' ? [3, 7, 10, 15, 10, 15] : [3, -2, -6, -9], 0.13),
};

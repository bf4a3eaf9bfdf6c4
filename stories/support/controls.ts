import type { ArgTypes, StoryContext } from '@storybook/react-vite';
import { isValidElement } from 'react';
import { ar, de, es, ja, ru, zh } from 'tetromino-kit/locales';

/** For each prop that takes an object, some values to pick from, by their labels. */
export type Presets = Record<string, Record<string, unknown>>;

const byName = (...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, name]));

/** A slider, which unlike a number field cannot start from a value that is out of range. */
export const range = (min: number, max: number): ArgTypes[string] => ({
  control: { type: 'range', min, max },
});

/** Presets for `keys`. */
export const keyPresets = {
  WASD: { left: ['KeyA'], right: ['KeyD'], softDrop: ['KeyS'], hardDrop: ['KeyW'] },
  'Hold on V': { hold: ['KeyV'] },
};

/** Presets for `marks`, on a board of the usual size. */
export const markPresets = {
  'The right column': [{ cells: [16, 17, 18, 19].map((y) => [9, y]), kind: 'good', label: 'Keep this free' }],
  'A target': [{ cells: [0, 1, 2, 3].map((x) => [x, 19]), label: 'The first piece goes here' }],
};

/** Presets for the props that `Tetris`, `GameRoot` and `GameProvider` share. */
export const gamePresets: Presets = {
  rules: byName('guideline', 'nes', 'console', 'winapi'),
  mode: byName('marathon', 'sprint', 'ultra', 'dig', 'zen'),
  handling: { Relaxed: { das: 16, arr: 6 }, Instant: { das: 6, arr: 0, softDropFactor: 40 } },
  keys: keyPresets,
  choices: { Everything: true, Modes: { mode: true }, 'Rules and level': { rules: true, startLevel: true } },
  sound: { On: true, Quiet: { volume: 0.3 } },
  messages: {
    Arabic: ar,
    Chinese: zh,
    German: de,
    Japanese: ja,
    Russian: ru,
    Spanish: es,
    Renamed: { game: 'Blocks', score: 'Points' },
  },
};

const hidden = { table: { disable: true } };

/** The other controls of `Tetris` and `GameRoot`. */
export const gameControls: ArgTypes = {
  countdown: range(0, 5),
  seed: { control: 'text' },
  startLevel: range(1, 20),
  board: { control: 'text' },
  pieces: { control: 'text' },
  persist: { control: 'text' },
  onPause: hidden,
  onPlay: hidden,
  onPlaying: hidden,
  onEnded: hidden,
};

const ELEMENT = '<element>';
const withoutElements = (_: string, value: unknown): unknown => (isValidElement(value) ? ELEMENT : value);

/** Whether a value is an object that can be edited as JSON. */
const isData = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && !JSON.stringify(value, withoutElements).includes(ELEMENT);

/**
 * Storybook's object editor starts from `{}`, which no prop takes. So it is offered only where the
 * story has an object to edit; elsewhere such a prop gets a menu of `parameters.presets`, or no control.
 */
export function chooseControls({ argTypes, initialArgs, parameters }: StoryContext): ArgTypes {
  const presets: Presets = parameters.presets ?? {};
  const choose = (name: string, argType: ArgTypes[string]): ArgTypes[string] => {
    if (isData(initialArgs[name])) return { control: { type: 'object' }, options: undefined };
    if (initialArgs[name] instanceof Object) return { control: false };
    if (typeof initialArgs[name] === 'boolean') return { control: { type: 'boolean' } };
    if (presets[name])
      return { control: { type: 'select' }, options: Object.keys(presets[name]), mapping: presets[name] };
    const type = typeof argType.type === 'object' ? argType.type : undefined;
    const isSimple =
      /^(string|number|boolean)$/.test(`${type?.name}`) ||
      (type?.name === 'enum' && !/\w[.<(]|[{[]|\b(string|number)\b/.test(`${type.value}`));
    return isSimple || argType.control ? {} : { control: false };
  };
  return Object.fromEntries(
    Object.entries(argTypes).map(([name, argType]) => [name, { ...argType, ...choose(name, argType) }]),
  );
}

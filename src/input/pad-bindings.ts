// Which of a gamepad's inputs do what.
import {
  mergePadMap,
  PAD_ACTIONS,
  padMapOf,
  partsOf,
  type PadAction,
  type PadInput,
  type PadMap,
  type PadMaps,
} from '../store/profile/pad-map.js';
import { isStandard } from './pad-inputs.js';

const STANDARD: Record<PadAction, readonly PadInput[]> = {
  left: ['button14', 'axis0-'],
  right: ['button15', 'axis0+'],
  softDrop: ['button13', 'axis1+'],
  hardDrop: ['button12'],
  rotateCw: ['button0'],
  rotateCcw: ['button1', 'button2'],
  rotate180: ['button3'],
  hold: ['button4', 'button5'],
  start: ['button9'],
};

/** The first two axes may be the d-pad, so up drops. Axis 9 is where Chromium puts a hat. */
const OTHER: typeof STANDARD = {
  ...STANDARD,
  left: ['axis0-', 'hat9left'],
  right: ['axis0+', 'hat9right'],
  softDrop: ['axis1+', 'hat9down'],
  hardDrop: ['axis1-', 'hat9up'],
};

/** The actions that work the screens. */
const MENU_ACTIONS: readonly PadAction[] = ['left', 'right', 'softDrop', 'hardDrop', 'rotateCw'];

function defaultsOf(pad: Gamepad): PadMap {
  if (isStandard(pad)) return STANDARD;
  const exists = (input: PadInput): boolean => {
    const { kind, index } = partsOf(input);
    return index in (kind === 'button' ? pad.buttons : pad.axes);
  };
  const map: PadMap = Object.fromEntries(PAD_ACTIONS.map((action) => [action, OTHER[action].filter(exists)]));
  // A retro pad with eight buttons ends with Select and Start.
  return pad.buttons.length === 8 ? { ...map, start: ['button7'] } : map;
}

/** The inputs in force on a pad: its defaults, with the player's changes. */
export const resolvePadMap = (pad: Gamepad, maps: PadMaps | undefined): PadMap =>
  mergePadMap(defaultsOf(pad), padMapOf(maps, pad.id));

/** The action that an input has in a map. */
export const actionOf = (map: PadMap, input: PadInput): PadAction | undefined =>
  PAD_ACTIONS.find((action) => map[action]?.includes(input));

/**
 * What an input does on the screens, which no rebinding may put out of the pad's reach. A standard pad keeps its
 * d-pad and bottom button for them. The defaults of any other are a guess, so they only fill the gaps in `map`.
 */
export function menuActionOf(pad: Gamepad, map: PadMap, input: PadInput): PadAction | undefined {
  const bound = actionOf(map, input);
  const usual = actionOf(defaultsOf(pad), input);
  if (!usual || !MENU_ACTIONS.includes(usual)) return bound;
  return isStandard(pad) || !map[usual]?.length ? usual : bound;
}

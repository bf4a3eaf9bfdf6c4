import { BUTTONS } from '../../engine/buttons.js';
import { boolean, integer, list, record, throwInvalid, type Check } from '../../engine/check.js';
import { TetrominoError } from '../../engine/error.js';
import { resolveHandling } from '../../engine/options/setup.js';
import { GARBAGE, HANDLING } from '../../engine/replay/format.js';
import { MOST_INPUTS, type Input } from '../log.js';
import type { Report } from '../protocol.js';

const FIELDS = ['edition', 'epoch', 'seen', 'visible', 'again', 'from', 'log', 'ticks'];
const count = integer(0, 2 ** 31);

const checkInput: Check<Input> = (input, name) => {
  const [at, code, ...values] = list(count, 2, 5)(input, name);
  const expected = code === HANDLING ? 3 : code === GARBAGE ? 1 : code < BUTTONS.length ? 0 : undefined;
  if (values.length !== expected) throwInvalid(name, input, 'an input');
  if (code === HANDLING) resolveHandling({ das: values[0], arr: values[1], softDropFactor: values[2] });
  return [at, code, ...values];
};

/** A message from a stranger as a report, or undefined if it is anything else. */
export function readReport(message: unknown): Report | undefined {
  try {
    const given = record(message, 'report', FIELDS);
    return {
      edition: count(given.edition, 'edition'),
      epoch: count(given.epoch, 'epoch'),
      seen: count(given.seen, 'seen'),
      visible: boolean(given.visible, 'visible'),
      again: count(given.again, 'again'),
      from: count(given.from, 'from'),
      log: list(checkInput, 0, MOST_INPUTS)(given.log, 'log'),
      ticks: count(given.ticks, 'ticks'),
    };
  } catch (error) {
    if (error instanceof TetrominoError) return undefined;
    throw error;
  }
}

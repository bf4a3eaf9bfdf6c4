import { quote } from '../../engine/error.js';
import { warn } from '../../report.js';

/** Warns of a prop that is wrong but no reason to take the page down, and returns what to show instead. */
export function warnAndUse<Shown>(name: string, value: unknown, expected: string, instead: Shown): Shown {
  warn(`Invalid ${name} ${quote(value)}: expected ${expected}.`);
  return instead;
}

/** The number to show for a prop: itself, or the number that it spells, or else 0. It is never below `least`. */
export function numberToShow(name: string, value: unknown, least = -Infinity): number {
  const number = ['number', 'string', 'bigint'].includes(typeof value) ? Number(value) : NaN;
  const isShowable = Number.isFinite(number) && number >= least;
  const shown = isShowable ? number : 0;
  if (shown !== value) warnAndUse(name, value, least === 0 ? 'a number from 0 up' : 'a number', shown);
  return shown;
}

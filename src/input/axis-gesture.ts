import type { PadInput } from '../store/profile/pad-map.js';
import { endOf, hatDirections, isHatAtRest, POLL_MS } from './pad-inputs.js';

/** A trigger passes the middle on its way, so an axis is at rest only when it has been still for this long. */
const REST_MS = 120;
const JITTER = 0.04;
const MIDDLE = 0.3;
const FAR_END = 0.9;

/**
 * Follows one axis from its `first` value. The function that it returns takes each later reading, and names the input
 * once it has been pushed and let go: only where an axis comes to rest tells a stick, a trigger and a hat apart.
 * `isHeld` says that the first value is a press, and so is no sign of where it rests.
 */
export function watchAxis(
  index: number,
  first: number,
  isHeld: boolean,
): (value: number) => PadInput | undefined {
  const restingEnd = isHeld ? undefined : endOf(first);
  const endsReached: ('-' | '+')[] = [];
  let isHat = isHatAtRest(first);
  let hatInput: PadInput | undefined;
  let last = first;
  let stillAt = first;
  let stillMs = 0;

  function note(value: number): void {
    const end = endOf(value);
    if (end && end !== endOf(last)) endsReached.push(end);
    const directions = hatDirections(value);
    if (value !== last && directions.length === 1) hatInput ??= `hat${index}${directions[0]}`;
    isHat ||= isHatAtRest(value);
    if (Math.abs(value - stillAt) > JITTER) [stillAt, stillMs] = [value, 0];
    else stillMs += POLL_MS;
    last = value;
  }

  function pushedEnd(rest: number): '-' | '+' | undefined {
    // A stick may spring past the middle, so its first end counts.
    if (Math.abs(rest) < MIDDLE) return endsReached.find((end) => end !== restingEnd);
    // A trigger may read 0 until it is first moved, so it need not have begun at its rest.
    if (rest < -FAR_END && restingEnd !== '+' && endsReached.includes('+')) return '+';
    // A pedal is a trigger the other way round.
    if (rest > FAR_END && restingEnd === '+' && endsReached.includes('-')) return '-';
  }

  return (value) => {
    note(value);
    if (isHat) return isHatAtRest(value) ? hatInput : undefined;
    const end = stillMs >= REST_MS ? pushedEnd(value) : undefined;
    return end && `axis${index}${end}`;
  };
}

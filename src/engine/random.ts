/** The state of a seeded generator. */
export interface Random {
  counter: number;
}

/** 32-bit FNV-1a. Pass an earlier result as `state` to hash a text in parts. */
export function hash(text: string, state = 0x811c9dc5 | 0): number {
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
  }
  return state;
}

/** The generator that a seed names. */
export const createRandom = (seed: number | string): Random => ({ counter: hash(`${seed}`) });

/**
 * A whole number from 0 up to, but not including, `bound`: a counter stepped by the golden ratio and
 * scrambled by MurmurHash3's finalizer. Stored replays depend on its exact outputs, so it can never change.
 */
export function roll(random: Random, bound: number): number {
  const counter = (random.counter + 0x9e3779b9) | 0;
  random.counter = counter;
  let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return Math.floor((((bits ^ (bits >>> 16)) >>> 0) * bound) / 0x100000000);
}

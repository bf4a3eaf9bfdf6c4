import type { Random } from './random.js';
import type { Rules } from './types.js';

/** Each randomizer makes an endless dealer of piece kinds. */
export const RANDOMIZERS: Record<Rules['randomizer'], (random: Random) => () => number> = {
  bag(random) {
    const bag = [0, 1, 2, 3, 4, 5, 6];
    let left = 0;
    return () => {
      left ||= 7;
      const index = random(left--);
      const kind = bag[index];
      bag[index] = bag[left];
      return (bag[left] = kind);
    };
  },
  uniform: (random) => () => random(7),
  nes(random) {
    let last = -1;
    return () => {
      const roll = random(8);
      return (last = roll === 7 || roll === last ? random(7) : roll);
    };
  },
};

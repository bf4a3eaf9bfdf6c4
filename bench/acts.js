// What a player does, and what one of each costs.
import { setTimeout as sleep } from 'node:timers/promises';

/** All that follows a drop on the screen has had its time by then. */
const AFTER_DROP_MS = 400;

async function drop(tab) {
  await tab.page.keyboard.press('Space');
  await sleep(AFTER_DROP_MS);
}

/** Each is played `count` times in a block. Seven pieces cannot top either game out. */
export const ACTS = {
  move: {
    blocks: 10,
    count: 40,
    play: (tab, index) => tab.press([index % 4 < 2 ? 'ArrowLeft' : 'ArrowRight']),
  },
  drop: { blocks: 4, count: 7, play: drop },
  piece: {
    blocks: 4,
    count: 7,
    async play(tab, index) {
      await tab.press(['ArrowUp', ...Array(3).fill(index % 2 ? 'ArrowLeft' : 'ArrowRight')]);
      await drop(tab);
    },
  },
};

async function newGame(tab) {
  await tab.restart();
  await sleep(100);
}

/**
 * The cost of one act in each tab. The tabs take turns in short blocks, and in going first, so that a change in the machine's speed falls
 * on all of them alike. `prepare` runs before each block.
 */
export async function costsOf({ blocks, count, play }, tabs, prepare = newGame) {
  const totals = tabs.map(() => 0);
  // The first block only warms up.
  for (let block = 0; block <= blocks; block++) {
    for (let turn = 0; turn < tabs.length; turn++) {
      const place = (block + turn) % tabs.length;
      const tab = tabs[place];
      await prepare(tab);
      const cost = await tab.cost(async () => {
        for (let index = 0; index < count; index++) await play(tab, index);
      });
      if (block) totals[place] += cost;
    }
  }
  return totals.map((total) => total / (blocks * count));
}

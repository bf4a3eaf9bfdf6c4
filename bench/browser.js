import { report } from './report.js';
import { finish, moveCosts, open } from './tabs.js';

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const GROWTH_ROUNDS = Number(process.env.GROWTH_ROUNDS ?? 3);

/** Runs `work` for a number of rounds, each on fresh tabs, and returns what each round gave. */
async function rounds(count, paths, work) {
  const results = [];
  while (results.length < count) {
    const tabs = [];
    for (const path of paths) tabs.push(await open(path));
    results.push(await work(tabs));
    for (const { page } of tabs) await page.close();
  }
  return results;
}

/** Costs less that of the first tab, which is the page that ignores the keys. */
const net = ([blank, ...others]) => others.map((cost) => cost - blank);
const idleCosts = (tabs) => Promise.all(tabs.map((tab) => tab.idle()));
const restart = (tab) => tab.restart();

const versus = await rounds(ROUNDS, ['blank.html', 'peer.html', 'ours.html'], async (tabs) => {
  const [, ready] = net(await idleCosts(tabs));
  const [peerMove, move] = net(await moveCosts(tabs, restart));
  for (const tab of tabs) await tab.restart();
  const [peerIdle, idle] = net(await idleCosts(tabs));
  return { ready, move, peerMove, idle, peerIdle };
});
report(
  'a move, ms',
  versus.map(({ move }) => move),
);
report(
  "a move, times react-tetris's",
  versus.map(({ move, peerMove }) => move / peerMove),
  'at most 0.5',
);
report(
  'a piece falling untouched, ms a second',
  versus.map(({ idle }) => idle),
);
report(
  "a piece falling untouched, times react-tetris's",
  versus.map(({ idle, peerIdle }) => idle / peerIdle),
  'at most 1',
);
report(
  'ready, ms a second',
  versus.map(({ ready }) => ready),
  'nothing',
);

const crowd = await rounds(GROWTH_ROUNDS, ['blank.html', 'ours.html', 'ours.html?games=10'], async (tabs) => {
  for (const tab of tabs) await tab.restart();
  const [one, ten] = net(await idleCosts(tabs));
  return ten / one;
});
report('ten games falling, times one', crowd, 'at most 10');

const aging = await rounds(
  GROWTH_ROUNDS,
  ['blank.html', 'ours.html?mode=zen', 'ours.html?mode=zen'],
  async (tabs) => {
    const [, young, old] = tabs;
    const play = (tab, minutes) => tab.page.evaluate((count) => window.playMinutes?.(count), minutes);
    for (const tab of tabs) await tab.restart();
    await play(young, 0.2);
    // Growth is taken over the last hour alone, as compiled code grows in the first.
    const hours = [];
    while (hours.length < 2) {
      await play(old, 60);
      hours.push({
        replay: await old.page.evaluate(() => window.actions.getReplay().length),
        heap: await old.heap(),
      });
    }
    // A piece or two from the bot keeps the stack low between blocks.
    const [youngMove, oldMove] = net(await moveCosts(tabs, (tab) => play(tab, 1 / 60)));
    return {
      move: oldMove / youngMove,
      heap: hours[1].heap - hours[0].heap,
      replay: hours[1].replay - hours[0].replay,
    };
  },
);
report(
  'a move after two hours, times one in the first minute',
  aging.map(({ move }) => move),
  '1',
);
report(
  'heap growth in the second hour, kB',
  aging.map(({ heap }) => heap / 1000),
);
report(
  'the replay of that hour, kB',
  aging.map(({ replay }) => replay / 1000),
);

const seeks = await rounds(GROWTH_ROUNDS, ['replay.html'], ([{ page }]) =>
  page.evaluate(() => window.measure()),
);
for (const name of Object.keys(seeks[0])) {
  report(
    `the slowest replay: ${name}, ms`,
    seeks.map((each) => each[name]),
  );
}

console.log(`  Chromium ${await finish()}`);

// The default <Tetris /> beside react-tetris, in what a player really does.
import { ACTS, costsOf } from './acts.js';
import { report } from './report.js';
import { finish, idleCosts, net, rounds } from './tabs.js';

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const PAGES = [
  'blank.html',
  'peer.html',
  'ours.html',
  ['ours.html', { reducedMotion: 'reduce' }],
  'floor.html',
];

const results = await rounds(ROUNDS, PAGES, async (tabs) => {
  const plain = tabs.slice(0, 3);
  const [, ready] = net(await idleCosts(plain));
  const move = net(await costsOf(ACTS.move, plain));
  const [peerDrop, drop, stillDrop, fade] = net(await costsOf(ACTS.drop, tabs));
  const piece = net(await costsOf(ACTS.piece, plain));
  for (const tab of plain) await tab.restart();
  const falling = net(await idleCosts(plain));
  return {
    ready,
    move,
    drop: [peerDrop, drop],
    stillDrop: [peerDrop, stillDrop],
    fade: [peerDrop, fade],
    piece,
    falling,
  };
});

for (const [key, name, target] of [
  ['drop', 'a hard drop and 400 ms', 1.5],
  ['stillDrop', 'the same under reduced motion', 1],
  ['fade', 'one CSS animation on a bare page'],
  ['move', 'a move', 0.5],
  ['piece', 'a whole piece', 1],
  ['falling', 'a second of falling untouched', 0.5],
]) {
  const pairs = results.map((result) => result[key]);
  report(
    `${name}, times react-tetris's`,
    pairs.map(([theirs, ours]) => ours / theirs),
    target && `at most ${target}`,
  );
  report(
    '  in ms',
    pairs.map(([, ours]) => ours),
  );
}
report(
  'ready, ms a second',
  results.map(({ ready }) => ready),
);

console.log(`  Chromium ${await finish()}`);

import { createBot } from 'tetromino-kit/bot';
import { createGame, readReplay, verifyReplay } from 'tetromino-kit/engine';
import { describe, expect, test } from 'vitest';
import { cellsOf, dropPiece, gather, refusal, RULE_NAMES, sorted, stackOf, started, tap } from './helpers.js';

const P = ['##.', '##.', '#..'];
const withShapes = (name, shapes, changes) => ({ extends: name, shapes, ...changes });

/** The falling piece's cells in each of four clockwise turns, once it has room. */
function turnsOf(options) {
  const game = started(options);
  const spawn = sorted(cellsOf(game));
  while (Math.min(...cellsOf(game).map(([, y]) => y)) < 6) game.tick();
  const turns = [0, 1, 2, 3].map(() => {
    tap(game, 'rotateCw');
    game.tick(2);
    return sorted(cellsOf(game));
  });
  return [spawn, ...turns];
}

describe.each(RULE_NAMES)('%s', (name) => {
  test('a fifth cell locks, and an eighth and a ninth piece keep their letters', () => {
    const game = started({ rules: withShapes(name, { P, Q: ['#'], Y: ['#B'] }), pieces: 'PQY' });
    for (let piece = 0; piece < 3; piece++) dropPiece(game);
    expect([...stackOf(game).join('').replaceAll('.', '')].sort().join('')).toBe('BPPPPPQY');
  });

  test('a bag is all that is dealt, and a repeat is a weight', () => {
    const dealt = Array.from({ length: 100 }, (_, seed) => {
      const { next } = createGame({
        seed,
        rules: withShapes(name, { P }, { bag: 'PPPPPO', previews: 6 }),
      }).getState();
      return next.join('');
    }).join('');
    expect(new Set(dealt)).toEqual(new Set('PO'));
    expect(dealt.replaceAll('O', '').length / dealt.length).toBeGreaterThan(0.6);
  });

  test('by default the bag has the seven and each new shape', () => {
    const dealt = Array.from(
      { length: 40 },
      (_, seed) => createGame({ seed, rules: withShapes(name, { P }, { previews: 7 }) }).getState().next,
    );
    expect(new Set(dealt.flat())).toEqual(new Set('IJLOSTZP'));
  });

  test.each([true, false])(
    'hardDrop %s decides whether there is one, which scores only under guideline',
    (hardDrop) => {
      const game = started({ rules: { extends: name, hardDrop } });
      tap(game, 'hardDrop');
      game.tick();
      const { stats, score } = game.getState();
      expect(stats.pieces).toBe(hardDrop ? 1 : 0);
      expect(score).toBe(hardDrop ? ({ guideline: 38, console: 25 }[name] ?? 0) : 0);
    },
  );

  test.each([
    [[1, 2, 3, 4, 50], 50],
    [[1, 2, 3, 4], 4],
  ])('five lines under lineScores %j score %i', (lineScores, points) => {
    const rules = withShapes(name, { I: Array(5).fill('#') }, { lineScores });
    const [[column]] = cellsOf(started({ rules, pieces: 'I' }));
    const row = `${'G'.repeat(column)}.`.padEnd(10, 'G');
    const game = started({
      rules,
      pieces: 'I',
      board: [...Array(5).fill(row), '.GG.GGGGGG'.replace(/./g, (cell, x) => (x === column ? 'G' : cell))],
    });
    const locks = gather(game, 'lock');
    dropPiece(game);
    expect(locks).toMatchObject([{ lines: 5, points: points + (name === 'console' ? 25 : 0) }]);
  });

  test('the bot plays any shapes, and the replay verifies under just those', () => {
    const rules = withShapes(name, { P, D: ['##'], V: ['#..', '#..', '###'] });
    const game = started({ rules, seed: 3 });
    createBot(game, { piecesPerSecond: Infinity }).tick(name === 'guideline' ? 300 : 4000);
    const { lines, score } = game.getState();
    expect(lines).toBeGreaterThan(8);
    expect(game.getReplay()[0]).toBe('D');
    expect(verifyReplay(game.getReplay(), { rules, seed: 3 }).score).toBe(score);
    expect(() => verifyReplay(game.getReplay(), { rules: withShapes(name, { P }) })).toThrow(
      refusal('replay-mismatch', /rules/),
    );
  });
});

test.each([
  ['guideline', 'I', ['....', '####']],
  ['guideline', 'O', ['##', '##']],
  ['nes', 'S', ['.##', '##.']],
  ['console', 'T', ['..X.', '.XX.', '..X.', '....']],
  ['winapi', 'T', ['..', '.#', '##', '.#']],
])("%s's own %s, drawn again, spawns and turns as it did", (name, letter, picture) => {
  expect(turnsOf({ rules: withShapes(name, { [letter]: picture }), pieces: letter })).toEqual(
    turnsOf({ rules: name, pieces: letter }),
  );
});

test.each([
  ['guideline', '3,-2 4,-2 3,-1 4,-1 3,0'],
  ['nes', '3,0 4,0 3,1 4,1 3,2'],
  ['console', '5,0 6,0 5,1 6,1 5,2'],
  ['winapi', '0,0 1,0 0,1 1,1 0,2'],
])('under %s a new shape is first seen on %s', (name, cells) => {
  expect(cellsOf(started({ rules: withShapes(name, { P }), pieces: 'P' })).join(' ')).toBe(cells);
});

test('a cell of another letter turns with its piece', () => {
  const game = started({ rules: withShapes('guideline', { U: ['.B.', 'TTT'] }), pieces: 'U' });
  tap(game, 'rotateCw');
  expect(game.getState().piece).toMatchObject({ type: 'U', letters: ['B', 'T', 'T', 'T'] });
  tap(game, 'hardDrop');
  expect(stackOf(game)).toEqual(['....T.....', '....TB....', '....T.....']);
  expect(game.getState().piece).not.toHaveProperty('letters');
});

test('only the standard T spins', () => {
  const spinOf = (shapes, pieces) => {
    const game = started({
      rules: withShapes('guideline', shapes),
      pieces,
      board: ['GGGG......', 'GGG...GGGG', 'GGGG.GGGGG'],
      practice: true,
    });
    const locks = gather(game, 'lock');
    tap(game, `rotateCw ${'softDrop '.repeat(20)}rotateCw hardDrop`);
    return [locks[0].lines, locks[0].spin];
  };
  expect(spinOf({ T: ['.B.', '###'] }, 'T')).toEqual([2, 'full']);
  expect(spinOf({ U: ['.#.', '###'] }, 'U')).toEqual([2, 'none']);
});

test('console opens with its T, unless there is a bag', () => {
  const first = (changes) => started({ rules: withShapes('console', { P }, changes) }).getState().piece.type;
  expect([first(), first({ bag: 'P' })]).toEqual(['T', 'P']);
});

test('a picture as people type it is the same rule', () => {
  const typed = [
    { p: 'xx.\r\nxx.\r\nx..' },
    { P: '\n    PP.\n    PP.\n    P..\n  ' },
    { ' P\u200b': ['##_', '##_', '#__'] },
  ];
  for (const shapes of typed)
    expect(createGame({ rules: withShapes('nes', shapes) }).getState().rules.shapes).toEqual({ P });
});

test('rules that change nothing keep the replay in format 1', () => {
  const replay = createGame({ rules: withShapes('guideline', {}, { hardDrop: true }) }).getReplay();
  expect([replay[0], readReplay(replay).options]).toEqual(['B', { seed: 0 }]);
});

test.each([
  [{ shapes: { G: P } }, /rules.shapes key "G".*not G or X/],
  [{ shapes: { PQ: P } }, /rules.shapes key "PQ".*one letter/],
  [{ shapes: { P, p: P } }, /P only once/],
  [{ shapes: { P: ['######'] } }, /rules.shapes.P .*at most 5 × 5/],
  [{ shapes: { P: ['..'] } }, /rules.shapes.P .*at least one cell/],
  [{ shapes: { P: ['##', '#'] } }, /rules.shapes.P row 2 .*2 cells, not 1/],
  [{ shapes: { P: ['#*'] } }, /rules.shapes.P row 1 .*not "\*"/],
  [{ shapes: { P: ['#G'] } }, /no G, which is garbage/],
  [{ shapes: [P] }, /rules.shapes .*a picture for each letter/],
  [{ shapes: { P: ['#####'] }, width: 4 }, /fits the field of 4 × 20/],
  [{ bag: 'IP' }, /rules.bag "IP".*not "P"/],
  [{ bag: '' }, /rules.bag .*1 to 1000 letters/],
  [{ hardDrop: 'yes' }, /rules.hardDrop "yes"/],
  [{ lineScores: [1, 2, 3] }, /rules.lineScores .*4 to 40/],
])('%j is refused by name', (changes, message) => {
  expect(() => createGame({ rules: { extends: 'guideline', ...changes } })).toThrow(
    refusal('invalid-option', message),
  );
});

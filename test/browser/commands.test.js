import { expect, test } from 'vitest';
import { isFocused, open, PHONE, stateOf, type } from './helpers.js';

const openCafe = (device) =>
  open(() => {
    const commands = { pour: (game) => game.state.cups++ };
    const rules = kit.defineRules({ id: 'cafe@1', extends: 'guideline', state: { cups: 0 }, commands });
    window.store = kit.createGameStore({ rules });
    const panels = h(kit.CommandButton, { name: 'pour', code: 'KeyB' }, 'Pour');
    show(h(kit.Tetris, { store, panels, autoStart: true, autoFocus: true }));
  }, device);

test.each([
  ['click', {}],
  ['tap', PHONE],
])(
  'a %s on a CommandButton runs its command alone, and leaves the keys with the game',
  async (press, device) => {
    const page = await openCafe(device);
    const before = (await stateOf(page)).piece.cells.map(([x]) => x);
    await page[press]('text=Pour');
    await page[press]('text=Pour');
    expect((await stateOf(page)).piece.cells.map(([x]) => x)).toEqual(before);
    await type(page, 'Space KeyB');
    expect(await stateOf(page)).toMatchObject({
      status: 'playing',
      custom: { cups: 3 },
      stats: { pieces: 1 },
    });
    expect(await isFocused(page)).toBe(true);
  },
);

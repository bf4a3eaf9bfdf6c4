import { expect, test } from 'vitest';
import { openCanvas, openCanvasWithAxe, problems, show, stories } from '../storybook/helpers.js';

/** In the canvas: sets each control of the current story to what its first click gives, and then to its other values. */
async function tryControls(isNewKind) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const { id: storyId, argTypes, initialArgs } = window.__STORYBOOK_PREVIEW__.currentRender.story;
  const send = (event, payload) =>
    new Promise((resolve) => {
      channel.once('storyFinished', resolve);
      channel.emit(event, { storyId, ...payload });
    });
  const faults = [];
  let tried = 0;
  /** Sent with the next control's value, to put the last one back. */
  let undo = {};

  for (const [name, { control, options, table, type }] of Object.entries(argTypes)) {
    if (table?.disable) continue;
    if (/^(displayName|__docgenInfo|render|\$\$typeof)$/.test(name)) faults.push(`lists ${name}`);
    if (!control || control.disable) continue;
    const takesLetter = /^(PieceType|"I" \|)/.test(type?.raw ?? table?.type?.summary);
    if (takesLetter && !options) faults.push(`${name} has no menu`);
    if (options?.some((option) => /[<{[]|^(string|number)$/.test(option)))
      faults.push(`${name} offers types: ${options}`);

    const first = { text: '', number: 0, boolean: false, object: {}, range: control.min }[control.type];
    const others = options ?? { boolean: [true], range: [control.max] }[control.type] ?? [];
    // A menu has no value before one is picked, and a control that has a value already has no "Set" button.
    const values = [
      ...(name in initialArgs || options ? [] : [first]),
      ...(isNewKind ? others : others.slice(-1)),
    ];
    for (const value of values) {
      await send('updateStoryArgs', { updatedArgs: { ...undo, [name]: value } });
      undo = { [name]: initialArgs[name] };
      tried++;
      if (document.body.matches('.sb-show-errordisplay')) faults.push(`crashes on ${name} ${value}`);
      if (value === first && document.querySelector('.refused'))
        faults.push(`refuses the first value of ${name}`);
    }
  }
  if (tried) await send('resetStoryArgs');
  if (document.querySelector('.refused, .sb-show-errordisplay')) faults.push('stays broken after a reset');
  return { faults, tried };
}

test('every control starts from a usable value, crashes nothing, and can be reset', async () => {
  const page = await openCanvas();
  const [faults, titles] = [[], new Set()];
  let tried = 0;
  for (const story of stories) {
    await show(page, story);
    // The first story of each part goes through every entry of its menus.
    const result = await page.evaluate(tryControls, !titles.has(story.title));
    titles.add(story.title);
    tried += result.tried;
    // React logs each error that a boundary catches.
    const logged = problems.splice(0).filter((text) => !/TetrominoError/.test(text));
    faults.push(...[...result.faults, ...logged].map((fault) => `${story.id} ${fault}`));
  }
  expect([faults, tried > 500]).toEqual([[], true]);
});

test('on a desktop too, every story passes its play function and axe', async () => {
  const page = await openCanvasWithAxe();
  const faults = [];
  for (const story of stories)
    faults.push(...(await show(page, story)).map((fault) => `${story.id} ${fault}`));
  expect(faults).toEqual([]);
});

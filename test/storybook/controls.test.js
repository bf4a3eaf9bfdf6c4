import { expect, test } from 'vitest';
import { canvasOf, open, problems } from './helpers.js';

test('a wrong value shows its message in place, until it is corrected or reset', async () => {
  const page = await open('?path=/story/parts-nextpiece--from-props');
  const canvas = canvasOf(page);
  for (const mend of [
    () => page.fill('[name=pieces]', 'TI'),
    () => page.getByLabel('Reset controls').click(),
  ]) {
    await page.fill('[name=pieces]', 'TQ');
    await canvas
      .getByRole('alert')
      .getByText(/Invalid pieces "TQ"/)
      .waitFor();
    await mend();
    await canvas.getByRole('img', { name: /^Next: T, I/ }).waitFor();
  }
  expect(problems.splice(0).filter((text) => !/TetrominoError/.test(text))).toEqual([]);
});

test('a story says when a changed option waits for the next start', async () => {
  const page = await open('?path=/story/parts-tetris--playing');
  const canvas = canvasOf(page);
  await canvas.locator('.tk-root[data-status=playing]').waitFor();
  await page.selectOption('#control-rules', 'console');
  await canvas.getByText('waits for the next start').getByRole('button').click();
  await canvas.locator('.tk-root[data-theme=console]').waitFor();
  expect(await canvas.locator('.notice').count()).toBe(0);
});

test('the Code panel shows a story as app code, and follows its controls', async () => {
  const page = await open(
    '?path=/story/parts-nextpiece--from-props&args=pieces:SZ&addonPanel=storybook/docs/panel',
  );
  await expect
    .poll(() => page.textContent('#storybook-panel-root pre'))
    .toMatch(/^import \{ NextPiece \} from 'tetromino-kit';.*pieces="SZ"/s);
});

import { en, ru, zh } from 'tetromino-kit/locales';
import { expect, test } from 'vitest';

const placeholders = (messages) =>
  Object.fromEntries(
    Object.entries(messages).map(([key, message]) => [
      key,
      [...new Set(JSON.stringify(message).match(/\{\w+\}/g))].sort(),
    ]),
  );

test.each([ru, zh])('$locale is plain data, with the keys and placeholders of English', (messages) => {
  expect(JSON.parse(JSON.stringify(messages))).toEqual(messages);
  expect(placeholders(messages)).toEqual(placeholders(en));
});

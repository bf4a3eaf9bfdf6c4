import { ar, de, en, es, ja, ru, zh } from 'tetromino-kit/locales';
import { expect, test } from 'vitest';

const translations = [ar, de, es, ja, ru, zh];

const placeholders = (messages) =>
  Object.fromEntries(
    Object.entries(messages).map(([key, message]) => [
      key,
      [...new Set(JSON.stringify(message).match(/\{\w+\}/g))].sort(),
    ]),
  );

test.each(translations)('$locale is plain data, with the keys and placeholders of English', (messages) => {
  expect(JSON.parse(JSON.stringify(messages))).toEqual(messages);
  expect(placeholders(messages)).toEqual(placeholders(en));
});

test.each(translations)('$locale has a form for each of its plural categories', (messages) => {
  const categories = new Intl.PluralRules(messages.locale).resolvedOptions().pluralCategories.sort();
  for (const key of Object.keys(en).filter((key) => typeof en[key] === 'object'))
    expect(Object.keys(messages[key]).sort(), key).toEqual(categories);
});

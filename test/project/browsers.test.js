import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';

const { css } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const [, chrome, firefox, safari] = /Chrome ([\d.]+), Firefox ([\d.]+) or Safari ([\d.]+\d)/.exec(
  readFileSync('README.md', 'utf8'),
);
const FLOOR = { chrome: +chrome, firefox: +firefox, safari: +safari, safari_ios: +safari };

const source = readdirSync('src/styles', { recursive: true })
  .filter((name) => name.endsWith('.css'))
  .map((name) => readFileSync(`src/styles/${name}`, 'utf8'))
  .join('\n')
  .replace(/\/\*.*?\*\//gs, '');
const unguarded = source.replace(/^@supports.*?^\}/gms, '');

/** Newer than the floor, but a browser that lacks one loses nothing: a prefixed twin or a fallback stands in, or it only saves time. */
const DISPENSABLE = [
  'user-select',
  '-webkit-user-select',
  '-webkit-tap-highlight-color',
  'forced-color-adjust',
  'accent-color',
  'contain-intrinsic-inline-size',
  'property',
];

const namesOf = (pattern) => new Set([...unguarded.matchAll(pattern)].map(([, name]) => name));
const features = [
  ...[...namesOf(/^\s+([a-z-]+):\s/gm)].map((name) => [name, css.properties[name]]),
  ...[...namesOf(/[\s(]([a-z-]+)\(/g)].map((name) => [name, css.types[name] ?? css.types.color[name]]),
  ...[...namesOf(/:([a-z-]+)/g)].map((name) => [name, css.selectors[name]]),
  ...[...namesOf(/@([a-z-]+)/g)].map((name) => [name, css['at-rules'][name]]),
].filter(([name, data]) => data && !DISPENSABLE.includes(name));

const since = ({ __compat: { support } }, browser) =>
  Math.min(
    ...[support[browser]]
      .flat()
      .filter(({ prefix, flags }) => !prefix && !flags)
      .map(({ version_added: added }) => parseFloat(`${added}`.replace('≤', '')) || Infinity),
  );

test.each(Object.entries(FLOOR))(
  "by MDN's data, the stylesheet works in the README's %s %f",
  (browser, version) => {
    expect(features.map(([name]) => name)).toEqual(
      expect.arrayContaining(['color-mix', 'container', 'aspect-ratio']),
    );
    expect(features.filter(([, data]) => since(data, browser) > version).map(([name]) => name)).toEqual([]);
  },
);

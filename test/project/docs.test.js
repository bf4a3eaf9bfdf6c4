import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const files = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs').map((name) => `docs/${name}`),
  ...readdirSync('examples').map((name) => `examples/${name}/README.md`),
].filter((file) => file.endsWith('.md'));

/** The anchors that a repository's host gives the headings of a file. */
const anchorsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(files)('the links in %s lead to files and headings that exist', (file) => {
  const prose = readFileSync(file, 'utf8').replace(/`[^`\n]+`/g, 'code');
  const links = [...prose.matchAll(/\]\((?!https:)([^)\s#]*)#?([^)\s]*)\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(file), path) : file;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('every source file that the architecture page names exists', () => {
  const sources = ['src', 'test', 'scripts', 'stories'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `/${folder}/${name.replaceAll('\\', '/')}`),
  );
  const named = readFileSync('docs/architecture.md', 'utf8').match(/(?<=`)[\w/.-]+\.(tsx?|js)(?=`)/g);
  expect(named.filter((name) => !sources.some((path) => path.endsWith(`/${name}`)))).toEqual([]);
});

test.each(files)('every column of a table in %s has a header', (file) => {
  const headers = readFileSync(file, 'utf8').match(/^\|.*(?=\n\| *-{3})/gm) ?? [];
  expect(headers.filter((row) => /\| +\|/.test(row))).toEqual([]);
});

import { Markdown } from '@storybook/addon-docs/blocks';
import type { ReactNode } from 'react';

const SOURCES = import.meta.glob<string>(
  ['../../examples/*/{app,src}/**/*.{css,ts,tsx}', '../../examples/*/{leaderboard,names,server,start}.js'],
  { query: '?raw', import: 'default', eager: true },
);

/** The code of an app in examples/, for a reader who has no clone. */
export function ExampleFiles({ name }: { name: string }): ReactNode {
  const folder = `../../examples/${name}/`;
  const sections = Object.entries(SOURCES)
    .filter(([path]) => path.startsWith(folder))
    .map(([path, code]) => `### ${path.slice(folder.length)}\n\n~~~${path.split('.').at(-1)}\n${code}~~~`);
  return <Markdown>{['## Its code', ...sections].join('\n\n')}</Markdown>;
}

// Writes what a story renders as a file that a reader can paste into an app.
import type { StoryContext } from '@storybook/react-vite';
import { Children, Fragment, isValidElement, type ReactElement, type ReactNode } from 'react';
import * as kit from 'tetromino-kit';
import * as locales from 'tetromino-kit/locales';
import * as online from 'tetromino-kit/online';
import * as versus from 'tetromino-kit/versus';

const ENTRIES: Record<string, object> = {
  'tetromino-kit': kit,
  'tetromino-kit/locales': locales,
  'tetromino-kit/online': online,
  'tetromino-kit/versus': versus,
};

/** The entry that exports a name. */
export const entryOf = (name: string): string | undefined =>
  Object.keys(ENTRIES).find((entry) => name in ENTRIES[entry]);

/** For each entry, the names that the code has used. */
type Imports = Map<string, Set<string>>;

/** The name under which the kit exports a value, if it does. */
function importName(value: unknown, imports: Imports): string | undefined {
  for (const [entry, exported] of Object.entries(ENTRIES)) {
    const [name] = Object.entries(exported).find(([, each]) => each === value) ?? [];
    if (!name) continue;
    imports.set(entry, (imports.get(entry) ?? new Set<string>()).add(name));
    return name;
  }
}

function printValue(value: unknown, imports: Imports): string {
  if (typeof value === 'function') return '(event) => console.log(event)';
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'undefined';
  if (isValidElement(value)) return printElement(value, imports);
  if (Array.isArray(value)) return `[${value.map((item) => printValue(item, imports))}]`;
  const printField = ([key, field]: [string, unknown]): string =>
    `${JSON.stringify(key)}: ${printValue(field, imports)}`;
  return importName(value, imports) ?? `{${Object.entries(value).map(printField)}}`;
}

function printProp([name, value]: [string, unknown], imports: Imports): string {
  if (value === undefined) return '';
  if (value === true) return name;
  const isPlainText = typeof value === 'string' && !/["&\n]/.test(value);
  return isPlainText ? `${name}="${value}"` : `${name}={${printValue(value, imports)}}`;
}

function printChild(child: ReactNode, imports: Imports): string {
  if (isValidElement(child)) return printElement(child, imports);
  return /[{}<>&]|^\s|\s$/.test(`${child}`) ? `{${JSON.stringify(child)}}` : `${child}`;
}

function printElement({ type, props }: ReactElement, imports: Imports): string {
  const tag = type === Fragment ? '' : typeof type === 'string' ? type : importName(type, imports);
  if (tag === undefined) throw new Error('A story with a component of its own must be a recipe.');
  const { children, ...rest } = props as { children?: ReactNode };
  const opening = [tag, ...Object.entries(rest).map((prop) => printProp(prop, imports))].join(' ');
  const inside = Children.toArray(children).map((child) => printChild(child, imports));
  return inside.length > 0 ? `<${opening}>${inside.join('\n')}</${tag}>` : `<${opening} />`;
}

async function tidy(code: string): Promise<string> {
  const [{ format }, ...plugins] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/babel'),
    import('prettier/plugins/estree'),
  ]);
  return format(code, { parser: 'babel', plugins, singleQuote: true, printWidth: 90 });
}

/** A story's args, with each preset's label replaced by its value. */
function mappedArgs({ args, argTypes }: StoryContext): StoryContext['args'] {
  return Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, argTypes[name]?.mapping?.[`${value}`] ?? value]),
  );
}

/** The code of a story as its controls now stand. Its `render` must use no hooks. */
export async function appCodeOf(context: StoryContext): Promise<string> {
  const { code } = context.parameters.docs.source as { code?: string };
  if (code) return code;
  const imports: Imports = new Map();
  const render = context.originalStoryFn as (args: object, context: StoryContext) => ReactElement;
  const markup = printElement(render(mappedArgs(context), context), imports);
  const lines = [...imports].map(([entry, names]) => `import { ${[...names].sort()} } from '${entry}';`);
  return tidy(`${lines.sort().reverse().join('\n')}
    import 'tetromino-kit/styles.css';

    export function Example() { return ${markup}; }`);
}

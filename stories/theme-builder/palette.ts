import { contrastOf } from './contrast.js';

/** The colours that the builder offers: each variable's name after `--tk-`, and its label. */
export const COLOURS = {
  background: 'Background',
  panel: 'Panels',
  board: 'Board',
  text: 'Text',
  muted: 'Labels',
  accent: 'Accent',
  'on-accent': 'Text on accent',
  garbage: 'Garbage',
  i: 'I',
  j: 'J',
  l: 'L',
  o: 'O',
  s: 'S',
  t: 'T',
  z: 'Z',
};

/** A `#rrggbb` value for each colour. */
export type Palette = Record<keyof typeof COLOURS, string>;

/** WCAG's level AA for text and lines. Blocks are large and have an edge, so they need only stand out at all. */
const FOR_TEXT = 4.5;
const FOR_OUTLINES = 3;
const FOR_BLOCKS = 1.25;

const PAIRS: [keyof Palette, keyof Palette, number][] = [
  ['text', 'panel', FOR_TEXT],
  ['text', 'background', FOR_TEXT],
  ['muted', 'panel', FOR_TEXT],
  ['muted', 'background', FOR_TEXT],
  ['on-accent', 'accent', FOR_TEXT],
  ...(['i', 'j', 'l', 'o', 's', 't', 'z', 'garbage'] as const).map((name): (typeof PAIRS)[number] => [
    name,
    'board',
    FOR_BLOCKS,
  ]),
];

/** The colours in force on a game, be they the host's or the theme's. */
export function readPalette(game: Element): Palette {
  const style = getComputedStyle(game);
  const read = (name: string): string =>
    style.getPropertyValue(`--tk-${name}`) || style.getPropertyValue(`--_tk-${name}`);
  // A canvas gives any opaque colour back as #rrggbb.
  const canvas = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  const spellOut = (colour: string): string => Object.assign(canvas, { fillStyle: colour }).fillStyle;
  // No theme sets the text on the accent, which takes the panels' colour.
  return Object.fromEntries(
    Object.keys(COLOURS).map((name) => [name, spellOut(read(name) || read('panel'))]),
  ) as Palette;
}

/** A sentence for each pair of colours that is hard to tell apart. Blocks may stand out by their `outline` alone. */
export function warningsFor(palette: Palette, outline?: string): string[] {
  const isOutlined = !!outline && contrastOf(outline, palette.board) >= FOR_OUTLINES;
  return PAIRS.flatMap(([front, back, least]) => {
    if (isOutlined && back === 'board') return [];
    const ratio = contrastOf(palette[front], palette[back]);
    const shown = (Math.floor(ratio * 100) / 100).toFixed(2);
    return ratio < least
      ? `${COLOURS[front]} against ${COLOURS[back]}: ${shown}:1, and it needs ${least}:1.`
      : [];
  });
}

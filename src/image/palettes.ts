// The colours of the stylesheet's themes. A browser test checks that the two agree.
import { PIECE_LETTERS, STANDARD_LETTERS } from '../engine/piece-kinds.js';
import type { Theme } from '../themes.js';

/** The colours of a picture: `board`, `grid`, `border`, and one for each letter. */
export type Palette = Readonly<Record<string, string>>;

/** The colours of a host's own letters, in the order of `PIECE_LETTERS`. */
const MORE_COLORS =
  '#e8743b #a9683a #19b3a6 #d94fb0 #8fc72e #ff7fb0 #6a8dff #c9a227 #2f9e6b #9d7bff #e85fe0 #3aa0d8 #d9483b #f2a65a #5fd0c0 #c3d941 #ff6f59';

/** A palette from the colours of the seven pieces and of garbage. */
function byLetter(colors: string): Palette {
  const letters = `${STANDARD_LETTERS}G${PIECE_LETTERS.slice(STANDARD_LETTERS.length)}`;
  return Object.fromEntries(
    `${colors} ${MORE_COLORS}`.split(' ').map((color, index) => [letters[index], color]),
  );
}

const allIn = (ink: string, garbage = ink): Palette => ({
  ...Object.fromEntries([...PIECE_LETTERS].map((letter) => [letter, ink])),
  G: garbage,
});

const DEFAULT_PIECES = byLetter('#1fc3e6 #4775f5 #ff9330 #fbc926 #41cd6e #b15cf2 #f8506c #868ca6');
const DARK = { ...DEFAULT_PIECES, board: '#070814', grid: '#aab4ff12', border: '#aab4ff24' };

const PALETTES: Record<Exclude<Theme, 'retro'>, Palette> = {
  default: { ...DEFAULT_PIECES, board: '#fbfcff', grid: '#3d478012', border: '#3d478026' },
  console: { ...allIn('#ccc'), board: '#0c0c0c', grid: 'none', border: '#ccc' },
  winapi: {
    ...byLetter('#0dd #25f #f80 #fe0 #0c0 #c0d #f00 #868ca6'),
    board: '#fff',
    grid: 'none',
    border: '#666',
  },
  lcd: { ...allIn('#1c2414', '#4d583d'), board: '#aebc95', grid: '#1c241418', border: '#1c2414' },
  contrast: {
    ...byLetter('#7df #69f #fa2 #fe5 #2da #f9d #f64 #bbb'),
    board: '#000',
    grid: '#333',
    border: '#fff',
  },
  none: { ...allIn('currentColor'), board: 'none', grid: 'none', border: 'none' },
};

/** The two colours of `retro`, by the last digit of the level. */
const RETRO_COLORS = [
  ['#2c5cf0', '#52b8f8'],
  ['#18a030', '#b0e830'],
  ['#c828c0', '#f080f0'],
  ['#2c5cf0', '#50d860'],
  ['#e01868', '#58f0a0'],
  ['#40d890', '#7090f8'],
  ['#f04018', '#909090'],
  ['#7048f0', '#c81838'],
  ['#2c5cf0', '#f04018'],
  ['#f04018', '#f8a840'],
];

function retroPalette(level: number): Palette {
  const [first, second] = RETRO_COLORS[level % 10];
  const pieces = byLetter([first, first, second, first, first, first, second, '#909090'].join(' '));
  return { ...pieces, board: '#000', grid: 'none', border: '#c8f0f8' };
}

/** The colours of a theme. Only `default` has a dark form, and only `retro` changes with the level. */
export function paletteOf(theme: Theme, isDark: boolean, level: number): Palette {
  if (theme === 'retro') return retroPalette(level);
  return theme === 'default' && isDark ? DARK : PALETTES[theme];
}

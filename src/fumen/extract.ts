import { quote } from '../engine/error.js';
import { invalid, limit, MAX_CHARACTERS, MAX_PAGES } from './page.js';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** A bare fumen, or one that ends a link's `?` or `d=`, with any further parameters after it. */
const PASTED = /(?:^|\?|[?&]d=)[vmdVMD](115|110)@([^&#]*)/;
const UNCHANGED = 8;

/**
 * Walks the data without decoding it. A few characters can stand for many pages, and the decoder
 * neither stops at a limit nor notices every kind of damage.
 */
function checkStructure(data: string, cells: number): void {
  let position = 0;
  function read(width: number): number {
    if (position + width > data.length) invalid('it is cut short; paste all of it');
    let value = 0;
    for (let index = width; index--;) value = value * 64 + DIGITS.indexOf(data[position + index]);
    position += width;
    return value;
  }

  /** Reads one field, and returns how many later pages have none of their own. */
  function readField(): number {
    for (let covered = 0; ;) {
      const run = read(2);
      covered += (run % cells) + 1;
      if (covered > cells || run >= 17 * cells) invalid('a field is damaged');
      if (covered === cells) return run === UNCHANGED * cells + cells - 1 ? read(1) : 0;
    }
  }

  let repeats = 0;
  for (let pages = 1; pages === 1 || repeats || position < data.length; pages++) {
    limit(pages, MAX_PAGES, 'pages');
    repeats = repeats ? repeats - 1 : readField();
    // After the piece, its turn and its place come three flags, and then the one for a comment.
    const hasComment = Math.floor(read(3) / (8 * 4 * cells * 8)) % 2;
    if (hasComment) for (let groups = Math.ceil(read(2) / 4); groups; groups--) read(5);
  }
}

/** The clean fumen in what someone pasted. */
export function extractFumen(pasted: unknown): string {
  if (typeof pasted !== 'string') invalid(`${quote(pasted)} is not a string`);
  limit(pasted.length, MAX_CHARACTERS, 'characters');
  // `25` is the percent sign of a link that was encoded twice.
  const text = pasted
    .replace(/[\s\u200b\u00ad]+/g, '')
    .replace(/%(?:25)?([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  const [, version, broken] =
    PASTED.exec(text) ?? invalid(`expected v115@… or a link to one, not ${quote(pasted)}`);
  const data = broken.replace(/\?/g, '');
  const stranger = /[^A-Za-z0-9+/]/.exec(data);
  if (stranger) invalid(`${quote(stranger[0])} is not one of its characters`);
  checkStructure(data, version === '115' ? 240 : 220);
  return `v${version}@${data}`;
}

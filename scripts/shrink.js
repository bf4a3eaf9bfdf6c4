// What an app's minifier cannot do, or does less well, so that the source can stay plain at no cost to a page.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify_sync as minify } from 'terser';
import { withArrows } from './arrows.js';

/**
 * Fields that no host, storage, browser or dependency sees, and that are never reached by a string.
 * Leaving one out costs only bytes. `npm run test:built` fails for one that is not private.
 *
 * Each line is a kind of object, and takes its letters afresh: the fields of two lines must never meet
 * in one. Those of the first line are in several kinds, so no other gets their letters.
 */
const [SHARED, ...KINDS] = [
  'setup extension turn spot field ruleSet queue lastTick inputs overview timekeeper setupOf',
  'timers buttonsDown events shape kind falling recording holdKind dealer holdUsed clearStreak goalDone',
  'lockIn sinceStep tapped spawnIn repeatIn leading lastMove grounded rowCost fallProgress groundTicks resets lowestRow keptTurn keptHold lastWasDifficult frozenFor lastRead speedCount shiftCharge dropTicks dropRows clearIn',
  'counter given givenDrawn leftInBag lastRolled',
  'top revision',
  'unit steady rowsToDig endless onlyGivenPieces',
  'shapes defaults firstLevel lastLevel kicks polled modern spawnsLeft spawnsOverStack cropsTop showsLastPiece opening',
  'wait advance createTimers levelAt emitter progress publish prepareNext',
  'pending checksum written cursor records steps recordTick inputsLeft',
  'attempt deliver rethrow listener',
  'read write remove',
  'keepTime interrupt secondsLeft isBlocked wasBlocked countDown wakeFor plan takeTicks',
  'update load prelude proceed playAnew optionsWith configure changePreference preferenceListeners focusers hands',
  'ending pieceType loopKeys lastInput typed coaching',
  'isLive letGo trail cellSize moved selector words dropped',
  'flash reward thuds number',
  'driver afterLock applyRecord',
  'isHammering restored keyOf phase isRanked icon',
  'root themed shownResult chosen persists topRow which shown selected element rulesName playerSound',
].map((line) => line.split(' '));

/** In the order in which minifiers use them, which compresses best. `x` and `y` are fields already. */
const LETTERS = 'etnriaosclufdpmhgvbwkjqzSCTEDOAMNPFILRB';

const SHORT_NAMES = Object.fromEntries([
  ...SHARED.map((name, index) => [name, LETTERS[LETTERS.length - 1 - index]]),
  ...KINDS.flatMap((names) => names.map((name, index) => [name, LETTERS[index]])),
]);

/** Private names that are strings too. Each is shortened wherever it stands, so none may be a word of a message. */
const WORDS = 'farKick interruption decimals garbageRows linesOfOneSpin landed fell HintMark'.split(' ');

const withShortWords = (source) =>
  source.replace(new RegExp(`\\b(${WORDS.join('|')})\\b`, 'g'), (word) => `_${LETTERS[WORDS.indexOf(word)]}`);

/** What is left of an import whose constant has been inlined. esbuild would warn of it in every app. */
const EMPTY_IMPORT = /^import "\..*";\n/gm;

/**
 * Shortens the private fields in every module of a folder, and folds what is used once into its place.
 * All builds get the same fields, so they work together. Functions and variables keep their names.
 */
export function shrinkModules(folder) {
  for (const name of readdirSync(folder, { recursive: true }).filter((each) => each.endsWith('.js'))) {
    // That entry has no private field, and its dependency has a `field` of its own.
    if (name.includes('fumen')) continue;
    // A mark's `kind` is the host's, and no piece's kind comes near it.
    const names = Object.keys(SHORT_NAMES).filter((field) => field !== 'kind' || !name.endsWith('Marks.js'));
    const regex = new RegExp(`^(${names.join('|')})$`);
    const source = withShortWords(shortenPrivateVariables(readFileSync(join(folder, name), 'utf8'))).replace(
      EMPTY_IMPORT,
      '',
    );
    const { code } = minify(source, {
      ecma: 2020,
      module: name.startsWith('esm'),
      // A function that is folded in becomes a closure, which the engine's loops cannot afford.
      compress: {
        passes: 2,
        directives: false,
        reduce_funcs: !/engine.(core|rules|inputs|replay.(playback|recording))|bot|versus|match/.test(name),
      },
      mangle: { reserved: source.match(/[\w$]+/g), properties: { regex, builtins: true } },
      nameCache: {
        props: { props: Object.fromEntries(names.map((field) => [`$${field}`, SHORT_NAMES[field]])) },
      },
      format: { beautify: true, indent_level: 2, preserve_annotations: true },
    });
    writeFileSync(join(folder, name), name.startsWith('esm') ? withArrows(code) : code);
  }
}

const shortVariables = {};

/** A stylesheet or a module with short names for the private CSS variables. No public one lacks the second hyphen. */
export function shortenPrivateVariables(text) {
  const shorten = (name) =>
    (shortVariables[name] ??= `--tk${Object.keys(shortVariables).length.toString(36)}`);
  return text.replace(/--_tk-[\w-]+/g, shorten);
}

/** A stylesheet without the spaces that its minifier leaves in any value that has a variable. */
export const withoutSpareSpaces = (css) =>
  css.replace(/, | [*/] (?=[\w(.-])(?!\.tk)/g, (found) => found.trim());

// A minifier cannot tell a private field from a public one, so the build shortens the private ones
// itself. That lets the source spell its names out at no cost to a page.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';

/**
 * Fields that no host, storage, browser or dependency sees, and that are never reached by a string.
 * Leaving one out costs only bytes. `npm run test:built` fails for one that is not private.
 */
const PRIVATE_FIELDS = `
  setup ruleSet field dealer queue timers recording events buttonsDown falling kind turn shape spot holdKind holdUsed
  clearStreak goalDone counter given givenDrawn leftInBag lastRolled lastTick steady endless onlyGivenPieces garbage unit
  defaults firstLevel lastLevel shapes kicks polled modern spawnsLeft spawnsOverStack cropsTop showsLastPiece opening
  createTimers advance wait levelAt leading repeatIn sinceStep lockIn tapped lastRead frozenFor speedCount shiftCharge
  dropTicks dropRows clearIn spawnIn lastWasDifficult rowCost fallProgress grounded groundTicks resets lowestRow
  lastMove keptTurn keptHold checksum pending inputs inputsLeft records recordTick steps
  emitter deliver attempt rethrow timekeeper act plan takeTicks keepTime wakeEachSecond interrupt isBlocked
  resumeAfterBlock progress publish overview pieceType loopKeys optionsWith configure changeSettings settingsListeners
  which selector words root isLive letGo trail cellSize moved themed topRow shown dropped
`
  .trim()
  .split(/\s+/);

/** No letter that is a field already, as `x` and `y` are. */
const LETTERS = 'abcdefghijklmnopqrstuvwABCDEFGHIJKLMNOPQRSTUVW';

const shortNameAt = (index) => LETTERS[index % LETTERS.length] + (Math.floor(index / LETTERS.length) || '');

/** Shortens the private fields in every module of a folder. All builds get the same names, so they work together. */
export function shortenPrivateFields(folder) {
  const options = {
    mangleProps: new RegExp(`^(${PRIVATE_FIELDS.join('|')})$`),
    mangleCache: Object.fromEntries(PRIVATE_FIELDS.map((name, index) => [name, shortNameAt(index)])),
    charset: 'utf8',
  };
  for (const name of readdirSync(folder, { recursive: true }).filter((each) => each.endsWith('.js'))) {
    // That entry has none of them, and its dependency has a `field` of its own.
    if (name.includes('fumen')) continue;
    const path = join(folder, name);
    writeFileSync(path, transformSync(readFileSync(path, 'utf8'), options).code);
  }
}

/** A stylesheet with short names for its private variables, except for those that the components set or read. */
export function shortenPrivateVariables(css) {
  const shortNames = {};
  const shorten = (name) => (shortNames[name] ??= `--_tk${Object.keys(shortNames).length.toString(36)}`);
  return css.replace(/--_tk-(?!columns|rows|slot-rows|dropped)[\w-]+/g, shorten);
}

import { isDevelopment } from '../development.js';
import { fields, oneOf, refuse, type Check } from '../engine/check.js';
import { sameJson } from '../engine/equal.js';
import { areValid, levelsOf, resolveOptions } from '../engine/options/setup.js';
import { RULE_NAMES } from '../engine/rules/index.js';
import type { GameOptions, Optional } from '../engine/types.js';

/** A built-in theme. `none` leaves only the structure. */
export type Theme = 'default' | 'console' | 'winapi' | 'lcd' | 'retro' | 'contrast' | 'none';

/** Every theme that a player may be offered. */
const THEMES: readonly Theme[] = ['default', 'console', 'winapi', 'lcd', 'retro', 'contrast'];

/** One value for each thing that a player can choose. */
export interface Picks {
  mode: NonNullable<GameOptions['mode']>;
  rules: NonNullable<GameOptions['rules']>;
  startLevel: number;
  theme: Theme;
}

/** What the player may pick: for each, a list, or true for all that need no settings and that the props allow. */
export type Choices = { [Name in keyof Picks]?: readonly Picks[Name][] | boolean | undefined };

/** What can be picked now. A list is empty where there is no choice. */
export type Offers = { readonly [Name in keyof Picks]: readonly Picks[Name][] };

const EVERYTHING: Choices = { mode: true, rules: true, startLevel: true, theme: true };
const MODES = ['marathon', 'sprint', 'ultra', 'dig', 'zen'] as const;

/** The name of a mode or of rules, with or without settings. */
const nameOf = (value: Picks['mode'] | Picks['rules'] | undefined): string | undefined =>
  typeof value === 'object' ? ('type' in value ? value.type : value.extends) : value;

/** True, false, or a list whose entries are each valid by themselves. */
const offer =
  (check: (entry: never, name: string) => unknown): Check<never> =>
  (value, name) => {
    if (Array.isArray(value)) value.forEach((entry) => check(entry as never, name));
    else if (typeof value !== 'boolean') refuse(name, value, 'a list, or true');
    return value as never;
  };

const checkChoices = (choices: unknown): Choices =>
  fields(choices, 'choices', {
    mode: offer((mode) => resolveOptions({ mode, pieces: 'T' })),
    rules: offer(levelsOf),
    startLevel: offer((level, name) => Number.isInteger(level) || refuse(name, level, 'whole numbers')),
    theme: offer(oneOf([...THEMES, 'none'])),
  });

/** The values that the host allows. Its prop is always among them, in its namesake's place if all are offered. */
function candidates<Value>(
  asked: readonly Value[] | boolean | undefined,
  all: readonly Value[],
  prop?: Value,
): Value[] {
  if (!asked) return [prop as Value];
  const listed =
    asked === true ? all.map((name) => (name === nameOf(prop as never) ? (prop as Value) : name)) : asked;
  return prop === undefined || listed.some((value) => sameJson(value, prop))
    ? [...listed]
    : [prop, ...listed];
}

/** The offer that was picked, or else the first of the other wishes that is on offer, or else the first offer. */
const select = <Value>(offers: readonly Value[], ...wishes: (Value | undefined)[]): Value | undefined =>
  wishes.flatMap((wish) => offers.filter((value) => sameJson(value, wish)))[0] ?? offers[0];

/** The theme that some rules wear by default, if they have one of their own. */
export const themeOf = (rules: string | undefined): Theme | undefined =>
  THEMES.find((theme) => theme === rules);

/**
 * What is on offer, and what is selected: the player's picks as far as they are on offer, and else the
 * props. Only what makes a valid game is offered, so the rules narrow the modes and the levels.
 */
export function choose(
  setupOf: typeof resolveOptions,
  props: GameOptions,
  ownTheme: Theme | undefined,
  choices: Choices | true,
  picks: Optional<Picks>,
): { offers: Offers; selected: Optional<Picks> } {
  const asked = choices === true ? EVERYTHING : choices;
  // In production, an entry that is not valid is only left out.
  if (isDevelopment) checkChoices(asked);
  const modes = candidates<GameOptions['mode']>(asked.mode, MODES, props.mode);
  const modesFor = (rules: GameOptions['rules']): typeof modes =>
    modes.filter((mode) => areValid(setupOf, { ...props, rules, mode, startLevel: undefined }));
  const allRules = candidates<GameOptions['rules']>(asked.rules, RULE_NAMES, props.rules).filter(
    (each) => modesFor(each).length > 0,
  );
  const rules = select(allRules, picks.rules, props.rules) ?? props.rules;

  const { first, last } = levelsOf(rules);
  const range = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const levels = candidates(asked.startLevel, range, props.startLevel).filter((level) =>
    range.includes(level),
  );
  const wanted = (asked.startLevel ? picks.startLevel : undefined) ?? props.startLevel;
  const nearest = wanted === undefined ? wanted : Math.min(Math.max(wanted, first), last);
  const themes = candidates(asked.theme, THEMES, ownTheme);

  const modesNow = modesFor(rules);
  return {
    offers: {
      mode: asked.mode ? modesNow : [],
      rules: asked.rules ? allRules : [],
      startLevel: asked.startLevel ? levels : [],
      theme: asked.theme ? themes : [],
    } as Offers,
    selected: {
      rules,
      mode: select(modesNow, picks.mode, props.mode) ?? props.mode,
      startLevel: select(levels, nearest) ?? nearest,
      theme: select(themes, picks.theme, ownTheme, themeOf(nameOf(rules)) ?? 'default'),
    },
  };
}

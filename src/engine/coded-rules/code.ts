// Rules from `defineRules` are data and code. The data travels in a replay, which names the code by its id.
import { isRecord, throwInvalid, type Check } from '../check.js';
import { quote, TetrominoError } from '../error.js';
import type { CustomState, Rules } from '../types.js';
import { freezeState } from './state.js';
import type { CodedRules, RulesAction } from './types.js';

/** The key under which resolved rules keep their code. As it is a symbol, they still go through JSON and to a worker. */
export const CODE: unique symbol = Symbol.for('tetromino-kit.code');

/** The behaviour of coded rules, checked. */
export interface RuleCode extends Pick<CodedRules, 'onStart' | 'onLock' | 'onClear'> {
  readonly state: CustomState | null;
  readonly commands: ReadonlyMap<string, RulesAction>;
  readonly timers: ReadonlyMap<string, RulesAction>;
}

/** Resolved rules, with their code if they have an `id`. */
export type RulesWithCode = Rules & { readonly [CODE]?: RuleCode };

/** Checks the `id` of coded rules. */
export const checkId: Check<string> = (id, name) =>
  typeof id === 'string' && id.trim() && id.length <= 64
    ? id
    : throwInvalid(name, id, 'a name of 1 to 64 characters, such as "cafe@1"');

/** Throws the error for coded rules of which only the id is at hand. */
export function throwUnknownRules(id: string): never {
  throw new TetrominoError(
    'unknown-rules',
    `The rules ${quote(id)} are needed: pass what defineRules returned for that id as \`rules\`.`,
  );
}

const checkFunction = <Given>(value: Given, name: string): Given & RulesAction =>
  typeof value === 'function' ? (value as Given & RulesAction) : throwInvalid(name, value, 'a function');

const checkHook = <Hook>(hook: Hook, name: string): Hook =>
  hook === undefined ? hook : checkFunction(hook, name);

function checkActions(actions: unknown = {}, name: string): ReadonlyMap<string, RulesAction> {
  if (!isRecord(actions)) throwInvalid(name, actions, 'an object of functions');
  return new Map(
    Object.entries(actions).map(([key, action]) => [key, checkFunction(action, `${name}.${key}`)]),
  );
}

/** Parts the `rules` option into its data, which is still to be checked, and its code. */
export function splitCode(given: object): [data: object, code: RuleCode | undefined] {
  const { state, onStart, onLock, onClear, commands, timers, ...data } = given as CodedRules & RulesWithCode;
  if ([state, onStart, onLock, onClear, commands, timers].every((field) => field === undefined)) {
    if (data.id === undefined) return [data, undefined];
    return [data, data[CODE] ?? throwUnknownRules(checkId(data.id, 'rules.id'))];
  }
  checkId(data.id, 'rules.id');
  const code = {
    state: freezeState(state, 'rules.state'),
    onStart: checkHook(onStart, 'rules.onStart'),
    onLock: checkHook(onLock, 'rules.onLock'),
    onClear: checkHook(onClear, 'rules.onClear'),
    commands: checkActions(commands, 'rules.commands'),
    timers: checkActions(timers, 'rules.timers'),
  };
  return [data, code];
}

/** The command or timer of a name, or an error that lists those that there are. */
export function findAction(
  actions: RuleCode['commands'] | undefined,
  name: string,
  what: 'command' | 'timer',
): RulesAction {
  const names = [...(actions?.keys() ?? [])].join(', ');
  return (
    actions?.get(name) ??
    throwInvalid(what, name, names ? `one of ${names}` : `none, as these rules have no ${what}s`)
  );
}

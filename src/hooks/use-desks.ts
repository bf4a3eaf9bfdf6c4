import { useMemo } from 'react';
import { hasButton } from '../input/controls.js';
import { hasFocus, stopAll, windowOf, type Stop } from '../input/dom.js';
import { attachGamepad, isAnyPadDown } from '../input/gamepad.js';
import { isButton, layKeys, resolveKeys, type Bindings, type KeyMap } from '../input/key-map.js';
import { attachKeyboard } from '../input/keyboard.js';
import { shareKeys } from '../input/shared-keys.js';
import { attachTouch } from '../input/touch.js';
import { createHands } from '../store/hands.js';
import { deskOf } from '../store/match/desk.js';
import { humansAmong, type PlayerOptions } from '../store/match/players.js';
import type { MatchSource } from '../store/match/types.js';
import { useBrowserLayoutEffect, useByValue, useLatest } from './react-helpers.js';
import { useOverview } from './use-overview.js';

/** The changes to the default keys for each person in a match. One who plays alone has those of `Tetris`. */
export function keysOfHumans(players: readonly PlayerOptions[], common: KeyMap | undefined): KeyMap[] {
  const own = humansAmong(players).map((seat) => players[seat].keys);
  const maps = own.length > 1 ? shareKeys(own, common) : [layKeys(common ?? {}, own[0] ?? {})];
  return maps.map((keys) => ({ ...keys, restart: [] }));
}

/** Whose a key is: the person's who has it as a button, or else for anything, or else the first's. */
function ownerOf(code: string, everyone: readonly Bindings[]): number {
  const owners = [isButton, Boolean].map((counts) =>
    everyone.findIndex((bindings) =>
      bindings.some(([command, codes]) => counts(command) && codes.includes(code)),
    ),
  );
  return owners.find((index) => index >= 0) ?? 0;
}

const PADS_REST_MS = 30;

/** A pad that has just changed who plays is still down, and must not count as pressed anew. */
function oncePadsRest(element: HTMLElement, attach: () => Stop): Stop {
  let stop: Stop;
  function attempt(): void {
    if (!hasFocus(element) || !isAnyPadDown(windowOf(element))) stop = attach();
    else {
      const timer = setTimeout(attempt, PADS_REST_MS);
      stop = () => clearTimeout(timer);
    }
  }
  attempt();
  return () => stop();
}

function attachDesks(
  element: HTMLElement,
  match: MatchSource,
  humans: readonly number[],
  getBindings: () => readonly Bindings[],
): Stop {
  // Someone who only watches can start and pause, and no more.
  const stops = (humans.length > 0 ? humans : [0]).flatMap((seat, index, desks) => {
    const desk = deskOf(match, seat);
    const own = createHands(match.seats[seat], element, desk);
    const hands: typeof own =
      humans.length > 0
        ? own
        : { ...own, press: (command) => isButton(command) || own.press(command), release() {} };
    // Gamepads go to the last people, so that with one pad the first keeps the keyboard to themselves.
    const isOwnPad = (_: Gamepad, pad: number, pads: Gamepad[]): boolean =>
      Math.min(pad + Math.max(desks.length - pads.length, 0), desks.length - 1) === index;
    return [
      hands.stop,
      attachKeyboard(element, desk, hands, (code) =>
        ownerOf(code, getBindings()) === index ? getBindings()[index] : undefined,
      ),
      oncePadsRest(element, () => attachGamepad(element, desk, hands, isOwnPad)),
      ...(seat === humans[0] ? [attachTouch(element, desk, hands)] : []),
    ];
  });
  return stopAll(...stops);
}

/** Gives each person in a match their keys and gamepad. Touch is the first one's. */
export function useDesks(
  match: MatchSource,
  root: HTMLElement | undefined,
  players: readonly PlayerOptions[],
  keyMaps: readonly KeyMap[],
): void {
  const humans = useByValue(humansAmong(players));
  const { rules, ownKeys } = useOverview(match.seats[0], ({ rules, settings }) => ({
    rules,
    ownKeys: settings.keys,
  }));
  const bindings = useLatest(
    useMemo(() => {
      const rebound = keyMaps.length === 1 ? { ...ownKeys, restart: [] } : undefined;
      return keyMaps.map((keys) => resolveKeys((button) => hasButton(rules, button), keys, rebound));
    }, [rules, keyMaps, ownKeys]),
  );

  useBrowserLayoutEffect(
    () => (root ? attachDesks(root, match, humans, () => bindings.current) : undefined),
    [match, root, humans, bindings],
  );
}

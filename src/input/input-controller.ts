import { stopAll, type Stop } from '../dom.js';
import { HARD_DROP } from '../engine/buttons.js';
import type { Button, Game, Mode } from '../engine/types.js';
import { localPlayerSeats } from '../store/session/players.js';
import { isLive } from '../store/session/is-live.js';
import type { Seat } from '../store/session/types.js';
import { isButton, type KeyAction } from './key-map.js';

/**
 * What one person's keys, gamepad and on-screen buttons act through. Unlike `actions.press`, it forgives a press that
 * was mistimed.
 */
export interface InputController {
  readonly seat: Seat;
  press: (action: KeyAction) => void;
  release: (action: KeyAction) => void;
  /** Whether a press that comes now was meant for the game that has just ended. One that was extends that time. */
  isLatePress: () => boolean;
  stop: Stop;
}

/** A hard drop this soon after a piece locked by itself, 100 ms, was meant for that piece. */
const LATE_DROP_TICKS = 6;
const LATE_PRESS_MS = 600;
/** The stylesheet's bar takes as long to fill. */
const RESTART_HOLD_MS = 500;
/** These are played again and again. In the others, a slip of the finger would cost a long game. */
const QUICK_RESTART_MODES: readonly Mode['type'][] = ['sprint', 'dig', 'puzzle'];

/** Whether an action moves the piece for as long as its key is held. */
export const isDirection = (action: KeyAction): boolean => ['left', 'right', 'softDrop'].includes(action);

/** Presses a button and lets it go. */
export function tap({ press, release }: Pick<Game, 'press' | 'release'>, button: Button): void {
  try {
    press(button);
  } finally {
    release(button);
  }
}

/** The controller of a seat. `element` has `data-restarting` while the key for that is held. */
export function createInputController(seat: Seat, element: HTMLElement): InputController {
  const { session, actions } = seat;
  /** Somebody who watches bots can start and pause, and no more. */
  const isSpectator = !localPlayerSeats(session.getState().players).includes(seat.index);
  /** The directions that are down, in the order of pressing. A pause or a new game forgets them, but a finger does not. */
  const directions = new Set<Button>();
  let noDropUntilTick = 0;
  let latePressesUntil = 0;
  let restartTimer: ReturnType<typeof setTimeout> | undefined;

  const pressDirections = (): void => directions.forEach((button) => actions.press(button));

  function isLateDrop(): boolean {
    // The lock may be among the ticks that are overdue.
    actions.tick(0);
    return session.profile.getState().settings.dropGuard !== false && seat.game.ticks < noDropUntilTick;
  }

  function pressButton(button: Button): void {
    if (isSpectator || (button === 'hardDrop' && isLateDrop())) return;
    if (isDirection(button)) directions.add(button);
    actions.press(button);
  }

  function setRestartHeld(isHeld: boolean): void {
    clearTimeout(restartTimer);
    element.toggleAttribute('data-restarting', isHeld);
    if (!isHeld) return;
    restartTimer = setTimeout(() => {
      setRestartHeld(false);
      session.restartWithCountdown();
    }, RESTART_HOLD_MS);
  }

  const controller: InputController = {
    seat,
    press(action) {
      if (isButton(action)) pressButton(action);
      else if (action === 'undo') actions.undo();
      else if (action === 'hint') session.input.getState().requestHint?.();
      else if (action !== 'restart') actions[isLive(session.getState()) ? 'pause' : 'play']();
      else if (QUICK_RESTART_MODES.includes(seat.game.setup.mode.type)) session.restartWithCountdown();
      else setRestartHeld(true);
    },
    release(action) {
      if (action === 'restart') setRestartHeld(false);
      else if (isButton(action) && !isSpectator) {
        directions.delete(action);
        actions.release(action);
      }
    },
    isLatePress() {
      const isLate = session.getState().status === 'over' && performance.now() < latePressesUntil;
      if (isLate) latePressesUntil = performance.now() + LATE_PRESS_MS;
      return isLate;
    },
    stop: stopAll(
      seat.store.on('start', () => {
        noDropUntilTick = 0;
        pressDirections();
      }),
      seat.store.on('lock', () => {
        if (!(seat.game.buttonsDown & HARD_DROP)) noDropUntilTick = seat.game.ticks + LATE_DROP_TICKS;
      }),
      session.subscribe(({ status }, before) => {
        if (status === 'playing' && before.status === 'paused') pressDirections();
        if (status === 'over' && before.status !== 'over')
          latePressesUntil = performance.now() + LATE_PRESS_MS;
      }),
      () => session.input.controllers.delete(seat.index),
    ),
  };
  session.input.controllers.set(seat.index, controller);
  return controller;
}

import type { Button } from '../engine/types.js';
import { isLive, type Controls } from './controls.js';
import { stopAll, type Stop } from './dom.js';
import { isButton, type Command } from './key-map.js';

/** What a player's keys and pads act through. It reads a press as it was meant, which `actions.press` does not. */
export interface Hands {
  press: (command: Command) => void;
  release: (command: Command) => void;
  /** Whether a press that comes now was meant for the game that has just ended. One that was extends that time. */
  isHammering: () => boolean;
  stop: Stop;
}

/** What hands need beside the game. */
export interface HandsOptions {
  restart: () => void;
  /** Whether the player wants late hard drops ignored. */
  guardsDrops: () => boolean;
  /** Whether the hard drop is down, by whatever device. */
  isDropping: () => boolean;
}

/** A hard drop this soon after a piece locked by itself, 100 ms, was meant for that piece. */
const LATE_DROP_TICKS = 6;
const HAMMER_MS = 600;
/** The stylesheet's bar takes as long to fill. */
const RESTART_HOLD_MS = 500;

/** Hands on a game. `element` has `data-restarting` while the key for that is held. */
export function createHands(
  element: HTMLElement,
  controls: Controls,
  { restart, guardsDrops, isDropping }: HandsOptions,
): Hands {
  const { actions } = controls.getState();
  /** The directions that are down, in the order of pressing. A pause or a new game forgets them, but a finger does not. */
  const directions = new Set<Button>();
  let dropsFrom = 0;
  let quietFrom = 0;
  let restartTimer: ReturnType<typeof setTimeout> | undefined;

  const pressDirections = (): void => directions.forEach((button) => actions.press(button));

  function isLateDrop(): boolean {
    // The lock may be among the ticks that are overdue.
    actions.tick(0);
    return guardsDrops() && controls.getState().ticks < dropsFrom;
  }

  function waitForRestart(waits: boolean): void {
    clearTimeout(restartTimer);
    element.toggleAttribute('data-restarting', waits);
    if (!waits) return;
    restartTimer = setTimeout(() => {
      waitForRestart(false);
      restart();
    }, RESTART_HOLD_MS);
  }

  return {
    press(command) {
      const state = controls.getState();
      if (command === 'start' || command === 'pause') actions[isLive(state) ? 'pause' : 'play']();
      else if (command === 'restart') {
        // These are played again and again. In the others, a slip of the finger would cost a long game.
        if (/sprint|dig|puzzle/.test(state.mode.type)) restart();
        else waitForRestart(true);
      } else if (command !== 'hardDrop' || !isLateDrop()) {
        if (/left|right|soft/.test(command)) directions.add(command);
        actions.press(command);
      }
    },
    release(command) {
      if (command === 'restart') waitForRestart(false);
      else if (isButton(command)) {
        directions.delete(command);
        actions.release(command);
      }
    },
    isHammering() {
      const hammering = controls.getState().status === 'over' && performance.now() < quietFrom;
      if (hammering) quietFrom = performance.now() + HAMMER_MS;
      return hammering;
    },
    stop: stopAll(
      controls.on('start', () => {
        dropsFrom = 0;
        pressDirections();
      }),
      controls.subscribe((now, before) => before.status === 'paused' && isLive(now) && pressDirections()),
      controls.on('lock', () => isDropping() || (dropsFrom = controls.getState().ticks + LATE_DROP_TICKS)),
      controls.on('gameOver', () => (quietFrom = performance.now() + HAMMER_MS)),
    ),
  };
}

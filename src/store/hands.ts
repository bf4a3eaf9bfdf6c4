import { HARD_DROP } from '../engine/buttons.js';
import type { Button, Game } from '../engine/types.js';
import { isLive, type Controls, type Hands } from '../input/controls.js';
import { stopAll } from '../input/dom.js';
import { isButton } from '../input/key-map.js';
import { storeLinkOf } from './link.js';
import type { GameStore } from './types.js';

/** A hard drop this soon after a piece locked by itself, 100 ms, was meant for that piece. */
const LATE_DROP_TICKS = 6;
const HAMMER_MS = 600;
/** The stylesheet's bar takes as long to fill. */
const RESTART_HOLD_MS = 500;

/**
 * Puts a player's hands on a store's game. In a match, `controls` is their desk. `element` has `data-restarting`
 * while the key for that is held.
 */
export function createHands(store: GameStore, element: HTMLElement, controls: Controls): Hands {
  const link = storeLinkOf(store);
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
    return link.overview.getState().settings.dropGuard !== false && controls.getState().ticks < dropsFrom;
  }

  function waitForRestart(waits: boolean): void {
    clearTimeout(restartTimer);
    element.toggleAttribute('data-restarting', waits);
    if (!waits) return;
    restartTimer = setTimeout(() => {
      waitForRestart(false);
      link.playAnew();
    }, RESTART_HOLD_MS);
  }

  link.hands = {
    press(command) {
      const state = controls.getState();
      if (command === 'start' || command === 'pause') actions[isLive(state) ? 'pause' : 'play']();
      else if (command === 'restart') {
        // These are played again and again. In the others, a slip of the finger would cost a long game.
        if (/sprint|dig|puzzle/.test(state.mode.type)) link.playAnew();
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
      controls.on('lock', () => {
        if (!(link.play.buttonsDown & HARD_DROP)) dropsFrom = controls.getState().ticks + LATE_DROP_TICKS;
      }),
      controls.on('gameOver', () => (quietFrom = performance.now() + HAMMER_MS)),
      () => delete link.hands,
    ),
  };
  return link.hands;
}

/** What a button on the screen presses through: the player's hands, where a loop has put them on the game. */
export const handsOf = (store: GameStore): Pick<Game, 'press' | 'release'> =>
  storeLinkOf(store).hands ?? store.getState().actions;

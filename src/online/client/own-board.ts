import { BUTTONS, HARD_DROP } from '../../engine/buttons.js';
import type { Play } from '../../engine/core/play.js';
import { sameJson } from '../../engine/equal.js';
import { GARBAGE, HANDLING } from '../../engine/replay/format.js';
import type { Button, Handling } from '../../engine/types.js';
import { applyInput, batchOf, playTo, releasesOf, type Batch, type Input } from '../log.js';
import { LOCK_WINDOW, MOST_LOCKS, mostInputsBy, type Packet } from '../protocol.js';

/** The player's own game. It acts at once, and keeps each input until the server has accepted it. */
export interface OwnBoard {
  setButton: (button: Button, isDown: boolean) => void;
  setHandling: (handling: Handling) => void;
  /** Takes in those of the packets that are new, and then plays on to a tick. */
  playOn: (packets: readonly Packet[], tick: number) => void;
  /** Forgets the inputs up to this count. */
  confirm: (accepted: number) => void;
  unconfirmed: () => Batch;
}

/** A game that has to jump by more ticks than this has been away, and lets go of its buttons first. */
const LONGEST_HELD_JUMP = 30;
/** Hard drops stop short of the server's limit, as a piece may also lock by itself. */
const MOST_DROPS = MOST_LOCKS - 2;

/** The board of a game that has had `count` inputs. */
export function createOwnBoard(play: Play, count: number): OwnBoard {
  let from = count;
  let log: Input[] = [];
  let nextPacket = 0;
  let pieces = play.stats.pieces;
  let locks: number[] = [];

  function noteLock(): void {
    if (play.stats.pieces > pieces) locks = [...locks.slice(1 - MOST_DROPS), play.ticks];
    pieces = play.stats.pieces;
  }

  function apply(input: Input, reported = input): void {
    if (play.status !== 'playing') return;
    log.push(reported);
    applyInput(play, input);
    noteLock();
  }

  /** Room is kept for the release of every button. */
  const hasRoom = (): boolean => from + log.length + 2 * BUTTONS.length < mostInputsBy(play.ticks);

  const releaseAll = (): void => releasesOf(play).forEach((input) => apply(input));
  // What was down on the page before a reload is no longer.
  releaseAll();

  return {
    setButton(button, isDown) {
      const index = BUTTONS.indexOf(button);
      const bit = play.buttons & (1 << index);
      const isTooFast =
        bit === HARD_DROP && locks.length === MOST_DROPS && play.ticks - locks[0] < LOCK_WINDOW;
      if (bit && isDown !== !!(play.buttonsDown & bit) && !(isDown && (isTooFast || !hasRoom())))
        apply([play.ticks, index]);
    },
    setHandling(handling) {
      const { das, arr, softDropFactor } = handling;
      if (!sameJson(handling, play.handling) && hasRoom())
        apply([play.ticks, HANDLING, das, arr, softDropFactor]);
    },
    playOn(packets, tick) {
      for (const [id, rows, hole] of packets) {
        if (id < nextPacket) continue;
        nextPacket = id + 1;
        apply([play.ticks, GARBAGE, rows, hole], [play.ticks, GARBAGE, id]);
      }
      if (tick - play.ticks > LONGEST_HELD_JUMP) releaseAll();
      playTo(play, tick, noteLock);
    },
    confirm(accepted) {
      if (accepted <= from) return;
      log = log.slice(accepted - from);
      from = accepted;
    },
    unconfirmed: () => batchOf(from, log, play.ticks),
  };
}

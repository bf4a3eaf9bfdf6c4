import { BUTTONS, HARD_DROP } from '../../engine/buttons.js';
import type { GameData } from '../../engine/core/game-data.js';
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
export function createOwnBoard(game: GameData, count: number): OwnBoard {
  let from = count;
  let log: Input[] = [];
  let nextPacket = 0;
  let pieces = game.stats.pieces;
  let locks: number[] = [];

  function noteLock(): void {
    if (game.stats.pieces > pieces) locks = [...locks.slice(1 - MOST_DROPS), game.ticks];
    pieces = game.stats.pieces;
  }

  function apply(input: Input, reported = input): void {
    if (game.status !== 'playing') return;
    log.push(reported);
    applyInput(game, input);
    noteLock();
  }

  /** Room is kept for the release of every button. */
  const hasRoom = (): boolean => from + log.length + 2 * BUTTONS.length < mostInputsBy(game.ticks);

  const releaseAll = (): void => releasesOf(game).forEach((input) => apply(input));
  // What was down on the page before a reload is no longer.
  releaseAll();

  return {
    setButton(button, isDown) {
      const index = BUTTONS.indexOf(button);
      const bit = game.buttons & (1 << index);
      const isTooFast =
        bit === HARD_DROP && locks.length === MOST_DROPS && game.ticks - locks[0] < LOCK_WINDOW;
      if (bit && isDown !== !!(game.buttonsDown & bit) && !(isDown && (isTooFast || !hasRoom())))
        apply([game.ticks, index]);
    },
    setHandling(handling) {
      const { das, arr, softDropFactor } = handling;
      if (!sameJson(handling, game.handling) && hasRoom())
        apply([game.ticks, HANDLING, das, arr, softDropFactor]);
    },
    playOn(packets, tick) {
      for (const [id, rows, hole] of packets) {
        if (id < nextPacket) continue;
        nextPacket = id + 1;
        apply([game.ticks, GARBAGE, rows, hole], [game.ticks, GARBAGE, id]);
      }
      if (tick - game.ticks > LONGEST_HELD_JUMP) releaseAll();
      playTo(game, tick, noteLock);
    },
    confirm(accepted) {
      if (accepted <= from) return;
      log = log.slice(accepted - from);
      from = accepted;
    },
    unconfirmed: () => batchOf(from, log, game.ticks),
  };
}

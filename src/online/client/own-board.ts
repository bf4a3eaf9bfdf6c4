import { BUTTONS, HARD_DROP } from '../../engine/buttons.js';
import type { GameData } from '../../engine/core/game-data.js';
import { sameJson } from '../../engine/equal.js';
import { GARBAGE, HANDLING } from '../../engine/replay/format.js';
import type { Button, Handling } from '../../engine/types.js';
import { applyInput, batchOf, playTo, releasesOf, type Batch, type Input } from '../input-log.js';
import { LOCK_WINDOW, MAX_LOCKS, maxInputsAt, type Packet } from '../protocol.js';

/** The player's own game. It applies each input at once, and keeps it until the server has accepted it. */
export interface OwnBoard {
  setButton: (button: Button, isDown: boolean) => void;
  setHandling: (handling: Handling) => void;
  /** Applies any new garbage packets, and then advances to a tick. */
  advance: (packets: readonly Packet[], tick: number) => void;
  /** Forgets the inputs up to this count. */
  confirm: (accepted: number) => void;
  unconfirmed: () => Batch;
}

/** A jump of more ticks than this means that the tab slept or the network stalled. Held buttons are released first. */
const MAX_JUMP_WITH_BUTTONS_DOWN = 30;
/** Hard drops stop short of the server's limit, as a piece may also lock by itself. */
const MAX_HARD_DROPS = MAX_LOCKS - 2;

/** Wraps a game that has already had `count` inputs. */
export function createOwnBoard(game: GameData, count: number): OwnBoard {
  let from = count;
  let log: Input[] = [];
  let nextPacket = 0;
  let pieces = game.stats.pieces;
  let locks: number[] = [];

  function recordLock(): void {
    if (game.stats.pieces > pieces) locks = [...locks.slice(1 - MAX_HARD_DROPS), game.ticks];
    pieces = game.stats.pieces;
  }

  function apply(input: Input, reported = input): void {
    if (game.status !== 'playing') return;
    log.push(reported);
    applyInput(game, input);
    recordLock();
  }

  /** Whether the log is below the server's limit, with enough to spare for releasing every button. */
  const canSendMore = (): boolean => from + log.length + 2 * BUTTONS.length < maxInputsAt(game.ticks);

  const releaseAll = (): void => releasesOf(game).forEach((input) => apply(input));
  // The server may still have buttons down from before a reload.
  releaseAll();

  return {
    setButton(button, isDown) {
      const index = BUTTONS.indexOf(button);
      const bit = game.buttons & (1 << index);
      const isTooFast =
        bit === HARD_DROP && locks.length === MAX_HARD_DROPS && game.ticks - locks[0] < LOCK_WINDOW;
      if (bit && isDown !== !!(game.buttonsDown & bit) && !(isDown && (isTooFast || !canSendMore())))
        apply([game.ticks, index]);
    },
    setHandling(handling) {
      const { das, arr, softDropFactor } = handling;
      if (!sameJson(handling, game.handling) && canSendMore())
        apply([game.ticks, HANDLING, das, arr, softDropFactor]);
    },
    advance(packets, tick) {
      for (const [id, rows, hole] of packets) {
        if (id < nextPacket) continue;
        nextPacket = id + 1;
        apply([game.ticks, GARBAGE, rows, hole], [game.ticks, GARBAGE, id]);
      }
      if (tick - game.ticks > MAX_JUMP_WITH_BUTTONS_DOWN) releaseAll();
      playTo(game, tick, recordLock);
    },
    confirm(accepted) {
      if (accepted <= from) return;
      log = log.slice(accepted - from);
      from = accepted;
    },
    unconfirmed: () => batchOf(from, log, game.ticks),
  };
}

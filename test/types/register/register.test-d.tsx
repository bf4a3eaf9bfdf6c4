// A project of its own, as an augmentation applies to every file beside it.
import { Tetromino, type GameState, type LockEvent } from 'tetromino-kit';
import { defineRules } from 'tetromino-kit/engine';
import { expectTypeOf } from 'vitest';

declare module 'tetromino-kit' {
  interface Register {
    pieceType: 'P';
    custom: { cups: number };
  }
}

expectTypeOf<'P'>().toExtend<LockEvent['type']>();
expectTypeOf<GameState['custom']>().toEqualTypeOf<Readonly<{ cups: number }> | null>();
export const own = <Tetromino type="P" />;
// @ts-expect-error No other letter has been registered.
export const other = <Tetromino type="Q" />;

defineRules({
  id: 'cafe@1',
  extends: 'guideline',
  state: { cups: 2 },
  commands: { pour: (game) => void expectTypeOf(game.state).toEqualTypeOf<{ cups: number }>() },
  onLock: (game, piece) => piece.type === 'P' && game.addScore(1),
});

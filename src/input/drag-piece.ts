import { RULE_SETS } from '../engine/rules/index.js';
import type { GameStore } from '../store/session/types.js';
import { tap } from './input-controller.js';

/** Moves one piece by whole cells, at the pace that its rule set takes input. */
export interface PieceDrag {
  /** Whether that piece is still in play. Once it is not, nothing here touches the next one. */
  isActive: () => boolean;
  /** Asks for so many more columns to the right, and rows down. */
  move: (columns: number, rows: number) => void;
  /** Stops the soft drop. Shifts that are still pending go on. */
  release: () => void;
  stop: () => void;
}

/** Begins to drag the current piece. While rows clear there is none, and the shifts wait for the next. */
export function dragPiece(store: GameStore): PieceDrag {
  const { actions, stats, hold, rules } = store.getState();
  const { polled, modern } = RULE_SETS[rules.extends];
  const row = (): number => store.getState().piece?.cells[0][1] ?? 0;
  let pendingColumns = 0;
  let targetRow = -Infinity;
  let dropping = false;
  let lastTapTick = -1;
  let busy = false;

  function isActive(): boolean {
    const now = store.getState();
    return (
      !!now.piece &&
      now.clearing.length === 0 &&
      now.status === 'playing' &&
      now.stats === stats &&
      now.hold === hold
    );
  }

  function applyPending(): void {
    if (busy) return;
    busy = true;
    try {
      // Rules that read their buttons once a tick would take several taps for one.
      while (pendingColumns && isActive() && !(polled && lastTapTick === store.getState().ticks)) {
        const button = pendingColumns < 0 ? 'left' : 'right';
        pendingColumns -= Math.sign(pendingColumns);
        actions.press(button);
        // Noted before the release, which may itself run the tick that reads this press.
        lastTapTick = store.getState().ticks;
        actions.release(button);
      }
      const wanted = isActive() && !pendingColumns && row() < targetRow;
      if (wanted !== dropping) actions[wanted ? 'press' : 'release']('softDrop');
      dropping = wanted;
    } finally {
      busy = false;
    }
  }

  function release(): void {
    targetRow = -Infinity;
    applyPending();
  }

  const unsubscribe = store.subscribe(applyPending);
  return {
    isActive,
    release,
    move(columns, rows) {
      pendingColumns += columns;
      // Only the guideline moves a row for a tap of softDrop; the others need it held.
      if (modern) for (; rows > 0 && isActive(); rows--) tap(actions, 'softDrop');
      else if (rows) targetRow = Math.max(targetRow, row()) + rows;
      applyPending();
    },
    stop() {
      unsubscribe();
      pendingColumns = 0;
      release();
    },
  };
}

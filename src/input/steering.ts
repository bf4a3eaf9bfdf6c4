import { RULE_SETS } from '../engine/rules/index.js';
import { isPlaying, tap, type Controls } from './controls.js';

/** Moves one piece by whole cells, at the pace that its rule set takes input. */
export interface Steering {
  /** Whether that piece is still in play. Once it is not, nothing here touches the next one. */
  isLive: () => boolean;
  /** Asks for so many more columns to the right, and rows down. */
  move: (columns: number, rows: number) => void;
  /** Stops the soft drop. Shifts that are still owed go on. */
  letGo: () => void;
  stop: () => void;
}

/** Begins to steer the current piece. */
export function steer(controls: Controls): Steering {
  const { actions, stats, hold, piece, rules } = controls.getState();
  const { polled, modern } = RULE_SETS[rules.extends];
  const row = (): number => controls.getState().piece?.cells[0][1] ?? 0;
  let owedColumns = 0;
  let targetRow = -Infinity;
  let dropping = false;
  let lastTapTick = -1;
  let busy = false;

  function isLive(): boolean {
    const now = controls.getState();
    return !!piece && isPlaying(controls) && now.stats === stats && now.hold === hold;
  }

  function pump(): void {
    if (busy) return;
    busy = true;
    try {
      // Rules that read their buttons once a tick would take several taps for one.
      while (owedColumns && isLive() && !(polled && lastTapTick === controls.getState().ticks)) {
        const button = owedColumns < 0 ? 'left' : 'right';
        owedColumns -= Math.sign(owedColumns);
        actions.press(button);
        // Noted before the release, which may itself run the tick that reads this press.
        lastTapTick = controls.getState().ticks;
        actions.release(button);
      }
      const wanted = isLive() && !owedColumns && row() < targetRow;
      if (wanted !== dropping) actions[wanted ? 'press' : 'release']('softDrop');
      dropping = wanted;
    } finally {
      busy = false;
    }
  }

  function letGo(): void {
    targetRow = -Infinity;
    pump();
  }

  const unsubscribe = controls.subscribe(pump);
  return {
    isLive,
    letGo,
    move(columns, rows) {
      owedColumns += columns;
      // Only the guideline moves a row for a tap of softDrop; the others need it held.
      if (modern) for (; rows > 0 && isLive(); rows--) tap(controls, 'softDrop');
      else if (rows) targetRow = Math.max(targetRow, row()) + rows;
      pump();
    },
    stop() {
      unsubscribe();
      owedColumns = 0;
      letGo();
    },
  };
}

import type { GameOptions } from 'tetromino-kit/engine';

/** The game that the page plays and the server expects. */
export const OPTIONS = { mode: 'ultra' } satisfies GameOptions;

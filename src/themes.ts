/** A built-in theme. `none` leaves only the structure. */
export type Theme = 'default' | 'console' | 'winapi' | 'lcd' | 'retro' | 'contrast' | 'none';

/** Every theme that a player may be offered. */
export const THEMES: readonly Theme[] = ['default', 'console', 'winapi', 'lcd', 'retro', 'contrast'];

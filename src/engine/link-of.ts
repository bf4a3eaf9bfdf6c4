import { refuse } from './check.js';
import { LINK, type GameLink } from './link.js';

/** The private side of a game or a store. */
export const linkOf = (owner: object): GameLink =>
  (owner as { [LINK]?: GameLink } | undefined)?.[LINK] ?? refuse('game', owner, 'a game or a game store');

import { internalsOf } from '../../engine/internals.js';
import type { Playable } from '../bot.js';
import { findSuggestion, type Suggestion } from './find-suggestion.js';

/** The search yields to the page after this much work. Time decides only when the answer comes, never what it is. */
const SLICE_MS = 8;

/** What `suggest` may be given beside the game. */
export interface SuggestOptions {
  /** Stops the search. The answer is then `unknown`. */
  signal?: { readonly aborted: boolean } | undefined;
}

/**
 * Where to put the next piece of a game as it stands now. In a puzzle, that is the next step of a solution, or
 * `none` if there is none, or `unknown` past the search's limit. Elsewhere it sees only what a player sees.
 */
export async function suggest(playable: Playable, { signal }: SuggestOptions = {}): Promise<Suggestion> {
  const { game } = internalsOf(playable);
  // Copies, as the game goes on while this thinks.
  const search = findSuggestion(playable.getState(), { ...game, timers: { ...game.timers } });
  while (!signal?.aborted) {
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const { done, value } = search.next();
      if (done) return value;
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  return { status: 'unknown' };
}

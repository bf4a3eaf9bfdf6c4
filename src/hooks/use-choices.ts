'use client';

import type { Optional } from '../engine/types.js';
import type { Offers, Picks } from '../store/profile/resolve-choices.js';
import { useGameContext } from '../react/context.js';
import { useSeat } from '../react/use-seat.js';

/** The `choices` of a game, as they stand. */
export interface ChoicesInForce {
  readonly offers: Offers;
  /** What is selected among them. It applies at once while the game is ready, and otherwise at the next start. */
  readonly picks: Optional<Picks>;
  /** Selects some of the offers. A value that is not on offer has no effect until it is. */
  pick: (changes: Optional<Picks>) => void;
}

const NO_OFFERS: Offers = { mode: [], rules: [], startLevel: [], theme: [] };

/** What the player may pick, what they have, and a function that picks. */
export function useChoices(): ChoicesInForce {
  const { profile } = useSeat('useChoices').session;
  const choices = useGameContext().root?.choices;
  return {
    offers: choices?.offers ?? NO_OFFERS,
    picks: choices?.selected ?? {},
    pick: (changes) => profile.change('picks', changes),
  };
}

import { createContext, useContext } from 'react';
import { useSlice } from '../../hooks/react-helpers.js';
import { namesOf, useVersusText } from '../../hooks/use-versus-text.js';
import type { KeyMap } from '../../input/key-map.js';
import type { MatchStore, MatchView } from '../../store/match/types.js';
import type { Player } from '../../store/match/players.js';

/** What the pieces of `Versus` share. */
export interface MatchKit {
  readonly match: MatchStore;
  /** For each person. */
  readonly keyMaps: readonly KeyMap[];
  /** Starts or resumes, and gives the game the focus. */
  readonly play: () => void;
  /** Undefined where the host has said who plays. */
  readonly setPlayers: ((players: readonly Player[]) => void) | undefined;
}

/** Only `Versus` renders the pieces that read it. */
export const MatchContext = /* @__PURE__ */ createContext<MatchKit | undefined>(undefined);

/** What the `Versus` around a piece shares. */
export const useMatchKit = (): MatchKit => useContext(MatchContext) as MatchKit;

/** A slice of the match. */
export const useMatch = <Slice>(selector: (view: MatchView) => Slice): Slice =>
  useSlice(useMatchKit().match, selector) as Slice;

/** The name of each seat's player. */
export const useNames = (): string[] =>
  namesOf(
    useVersusText(),
    useMatch(({ config }) => config.players),
  );

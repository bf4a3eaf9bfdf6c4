import { createContext, useContext } from 'react';
import { useSlice } from '../../hooks/react-helpers.js';
import { namesOf, useVersusText } from '../../hooks/use-versus-text.js';
import type { KeyMap } from '../../input/key-map.js';
import type { MatchSource, MatchView } from '../../store/match/types.js';

/** What the pieces of a match share. */
export interface MatchKit {
  readonly match: MatchSource;
  /** For each person. */
  readonly keyMaps: readonly KeyMap[];
}

/** Only a `MatchRoot` renders the pieces that read it. */
export const MatchContext = createContext<MatchKit | undefined>(undefined);

/** What the `MatchRoot` around a piece shares. */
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

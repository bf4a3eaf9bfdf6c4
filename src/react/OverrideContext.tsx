import { useMemo, type ReactNode } from 'react';
import { GameContext, useGameContext, type GameContextValue } from './context.js';
import { useDefinedProps } from './stable-values.js';

/** Gives its children the context from above, with its defined props in place of the inherited ones. */
export function OverrideContext({
  seat,
  renderCell,
  children,
  ...data
}: GameContextValue & { children?: ReactNode }): ReactNode {
  const above = useGameContext();
  const defined = useDefinedProps(data);
  const context = useMemo(
    () => ({
      ...above,
      ...(seat && { seat }),
      ...(seat && seat.session !== above.seat?.session && { root: undefined, isWatched: false }),
      ...(renderCell && { renderCell }),
      ...defined,
    }),
    [above, defined, seat, renderCell],
  );
  return <GameContext.Provider value={context}>{children}</GameContext.Provider>;
}

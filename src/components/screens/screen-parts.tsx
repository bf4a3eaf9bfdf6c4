import { forwardRef, type HTMLAttributes, type ReactNode } from 'react';
import { useChoices } from '../../hooks/use-choices.js';
import { useGame } from '../../hooks/use-game.js';
import { useMenu } from '../../hooks/use-menu.js';
import { useMessages } from '../../hooks/use-messages.js';
import { KeyHints } from '../controls/KeyHints.js';

/** The props of `StartScreen`, `PauseScreen` and `EndScreen`. Their children go above their buttons. */
export interface ScreenProps extends Omit<HTMLAttributes<HTMLDivElement>, 'title'> {
  /** A heading to show instead of the usual one. */
  title?: ReactNode;
}

/** The outer element of a screen. */
export const Screen = forwardRef<HTMLDivElement, HTMLAttributes<HTMLDivElement> & { name: string }>(
  function Screen({ name, className = '', ...rest }, ref) {
    return <div {...rest} className={`tk-screen ${name} ${className}`.trim()} ref={ref} />;
  },
);

/** Whether the start screen has anything to pick, and so is worth going back to. */
export const useHasChoices = (): boolean =>
  Object.values(useChoices().offers).some((list) => list.length > 1);

/** Names the game's own mode and rules where the player has a choice, as a restored game may differ from the picks. */
export function GameName(): ReactNode {
  const words = useMessages();
  const { mode, rules } = useGame(({ mode, rules }) => ({ mode, rules }));
  const { offers } = useChoices();
  const names = [
    offers.mode.length > 1 && words[mode.type as 'zen'],
    offers.rules.length > 1 && words[rules.extends],
  ].filter(Boolean);
  return names.length > 0 && <div className="tk-label">{names.join(' · ')}</div>;
}

/** How to play, inside a `Menu`: the keys, or on a touch screen the gestures. */
export function HowToPlay(): ReactNode {
  const { gestures, holdGesture } = useMessages();
  const hasHold = useGame(({ rules }) => rules.hold);
  return (
    useMenu().sheets.length > 0 && (
      <>
        <KeyHints />
        <div className="tk-gestures">
          {gestures}
          {hasHold && <div>{holdGesture}</div>}
        </div>
      </>
    )
  );
}

/** A button for each sheet that the menu has, and then `children`. */
export function SheetButtons({ children }: { children?: ReactNode }): ReactNode {
  const words = useMessages();
  const { sheets, open } = useMenu();
  return (
    <div className="tk-actions tk-minor">
      {sheets.map((sheet) => (
        <button key={sheet} type="button" className="tk-button" onClick={() => open(sheet)}>
          {words[sheet === 'replay' ? 'watchReplay' : sheet]}
        </button>
      ))}
      {children}
    </div>
  );
}

import type { MouseEvent, ReactNode } from 'react';
import { useOnlineText } from '../../hooks/use-online-text.js';
import { markPlayed } from '../../input/touch.js';
import type { OnlineView } from '../../store/online/view.js';
import { Hints, Screen, SheetButtons } from '../screens/Screen.js';
import { Button, focusGame } from '../shared/Button.js';
import { useNames } from '../versus/context.js';
import { ResultScreen } from '../versus/ResultScreen.js';
import { useOnline, useOnlineView } from './context.js';
import { headlineOf, remarkOf } from './describe.js';
import { ShareLink } from './ShareLink.js';

/** A button whose place another may take, so the second click of a double one counts for nothing. */
function Way({
  primary,
  action,
  children,
}: {
  primary?: boolean;
  action: () => void;
  children: string;
}): ReactNode {
  function onClick({ detail, currentTarget }: MouseEvent): void {
    if (detail > 1) return;
    focusGame(currentTarget);
    markPlayed(currentTarget.closest('.tk-root') as HTMLElement);
    action();
  }
  return (
    <Button className={primary ? 'tk-primary' : undefined} onClick={onClick}>
      {children}
    </Button>
  );
}

/** The way on from a screen that waits for the player. */
function MainWay({ view: { screen, code, opponent, wantsRematch } }: { view: OnlineView }): ReactNode {
  const text = useOnlineText();
  const { play } = useOnline();
  const way = (label: string, action = play): ReactNode => (
    <Way primary action={action}>
      {label}
    </Way>
  );

  switch (screen) {
    case 'joining':
    case 'waiting':
    case 'found':
    case 'between':
      return null;
    case 'outdated':
    case 'unloaded':
      return way(text('reloadPage'), () => location.reload());
    case 'down':
    case 'full':
    case 'refused':
      return way(text('tryAgain'));
    default:
      if (screen === 'over' && opponent !== 'gone') return !wantsRematch && way(text('rematch'));
      return way(text(code ? 'enterRoom' : 'findOpponent'));
  }
}

/** What covers an online match while no round is on. `link` is that of the room that the host named. */
export function OnlineScreen({ link }: { link: string | undefined }): ReactNode {
  const text = useOnlineText();
  const names = useNames();
  const { join, leave } = useOnline();
  const view = useOnlineView((all) => all);
  const { screen, code, opponent, forfeited } = view;
  const remark = remarkOf(text, view, names);
  const isWaiting = screen === 'joining' || screen === 'waiting' || screen === 'found';

  if (screen === 'over') {
    const remarks = (
      <>
        {forfeited !== null && (
          <div className="tk-name">{text('forfeitedBy', { name: names[forfeited] })}</div>
        )}
        {remark && <div className="tk-name">{remark}</div>}
      </>
    );
    return (
      <ResultScreen remarks={remarks}>
        <MainWay view={view} />
        <SheetButtons>{opponent !== 'gone' && <Way action={leave}>{text('leave')}</Way>}</SheetButtons>
      </ResultScreen>
    );
  }
  return (
    <Screen name="tk-online-screen" data-screen={screen}>
      <div className="tk-title tk-name">{headlineOf(text, view, names)}</div>
      {remark && <div className="tk-name">{remark}</div>}
      {screen === 'waiting' && code && link && <ShareLink link={link} />}
      <MainWay view={view} />
      {screen === 'full' && <Way action={() => join('')}>{text('findOpponent')}</Way>}
      {screen !== 'between' && (
        <SheetButtons>{isWaiting && <Way action={leave}>{text('cancel')}</Way>}</SheetButtons>
      )}
      {screen === 'waiting' && !(code && link) && (
        <div className="tk-start-screen">
          <Hints />
        </div>
      )}
    </Screen>
  );
}

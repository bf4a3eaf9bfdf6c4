// The sentences of an online match. Its screens show them, and its announcer speaks the same.
import type { OnlineText } from '../../hooks/use-online-text.js';
import type { OnlineKey } from '../../locales/messages.js';
import type { Trouble } from '../../online/client/connection.js';
import type { OnlineView } from '../../store/online/view.js';
import { describeRound } from '../versus/describe.js';

const TROUBLES: Record<Trouble | 'deserted', OnlineKey> = {
  down: 'serverDown',
  lost: 'connectionLost',
  unloaded: 'notLoaded',
  full: 'roomFull',
  outdated: 'otherVersion',
  refused: 'notAllowed',
  absent: 'awayTooLong',
  expelled: 'expelled',
  deserted: 'opponentLeft',
};

/** What a screen is about. The last screen has a heading of its own. */
export function headlineOf(text: OnlineText, view: OnlineView, names: readonly string[]): string | undefined {
  switch (view.screen) {
    case undefined:
    case 'over':
      return undefined;
    case 'idle':
      return text('onlineVersus');
    case 'joining':
      return text('connecting');
    case 'waiting':
      return text(view.code ? 'waitingInRoom' : 'searching');
    case 'found':
      return view.config.players[1].name ? text('opponentFound', { name: names[1] }) : text('strangerFound');
    case 'between':
      return describeRound(text, names, view.roundWinner ?? null);
    default:
      return text(TROUBLES[view.screen]);
  }
}

/** What the match is waiting for, or what has become of the opponent. */
export function remarkOf(
  text: OnlineText,
  view: OnlineView,
  [, name]: readonly string[],
): string | undefined {
  const { screen, opponent } = view;
  if (view.isCutOff && screen !== 'joining') return text('reconnecting');
  if (!screen) return opponent === 'silent' ? text('opponentCutOff', { name }) : undefined;
  if (screen === 'found' || screen === 'between')
    return opponent === 'here' ? text('getReady') : text('waitingFor', { name });
  if (screen !== 'over') return undefined;
  if (opponent === 'gone') return text('opponentLeft');
  if (view.wantsRematch) return text('waitingFor', { name });
  return view.rematchOffered ? text('rematchOffered', { name }) : undefined;
}

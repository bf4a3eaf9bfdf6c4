// The sentences of an online match. Its screens show them, and its announcer speaks the same.
import type { Text } from '../../locales/text.js';
import type { MessageKey } from '../../locales/messages.js';
import type { ConnectionFailure } from '../../online/client/connection.js';
import { MAX_CODE_LENGTH } from '../../online/room-code.js';
import type { OnlineView } from './use-online.js';
import { describeRound } from '../../react/player-names.js';

const FAILURE_MESSAGES: Record<ConnectionFailure | 'deserted' | 'abandoned', MessageKey> = {
  down: 'serverDown',
  lost: 'connectionLost',
  unloaded: 'notLoaded',
  full: 'roomFull',
  outdated: 'otherVersion',
  refused: 'notAllowed',
  absent: 'awayTooLong',
  expelled: 'expelled',
  deserted: 'opponentLeft',
  abandoned: 'bothAway',
  stopped: 'serverStopped',
  closed: 'roomClosed',
  busy: 'serverBusy',
  replaced: 'otherTab',
  longCode: 'codeTooLong',
};

/** What a screen is about. The last screen has a heading of its own. */
export function headlineOf(text: Text, view: OnlineView, names: readonly string[]): string | undefined {
  switch (view.online.screen) {
    case undefined:
    case 'over':
      return undefined;
    case 'idle':
      return text('onlineVersus');
    case 'joining':
      return text('connecting');
    case 'waiting':
      return text(view.online.code ? 'waitingInRoom' : 'searching');
    case 'found':
      return view.players[1].name ? text('opponentFound', { name: names[1] }) : text('strangerFound');
    case 'between':
      return describeRound(text, names, view.match.roundWinner ?? null);
    default:
      return text(FAILURE_MESSAGES[view.online.screen], { count: MAX_CODE_LENGTH });
  }
}

/** What the match is waiting for, or what has become of the opponent. */
export function statusTextOf(
  text: Text,
  { online }: OnlineView,
  [, name]: readonly string[],
): string | undefined {
  const { screen, opponent } = online;
  if (online.isReconnecting && screen !== 'joining') return text('reconnecting');
  if (!screen) return opponent === 'silent' ? text('opponentCutOff', { name }) : undefined;
  if (screen === 'found' || screen === 'between')
    return opponent === 'here' ? text('getReady') : text('waitingFor', { name });
  if (screen !== 'over') return undefined;
  if (online.failure) return text(FAILURE_MESSAGES[online.failure]);
  if (opponent === 'gone') return text('opponentLeft');
  if (online.wantsRematch) return text('waitingFor', { name });
  return online.rematchOffered ? text('rematchOffered', { name }) : undefined;
}

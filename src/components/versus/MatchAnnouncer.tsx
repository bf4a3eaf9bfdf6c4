import type { ReactNode } from 'react';
import { useBrowserLayoutEffect, useGuarded } from '../../hooks/react-helpers.js';
import { useStoreChange } from '../../hooks/use-game.js';
import { namesOf, useVersusText } from '../../hooks/use-versus-text.js';
import type { MatchEvents } from '../../engine/match/types.js';
import { humansAmong } from '../../store/match/players.js';
import { useSpeech } from '../shared/use-speech.js';
import { useMatchKit } from './context.js';
import { describeRound } from './describe.js';

/** A polite live region that tells of the countdown, pauses, garbage that comes to a person, and results. */
export function MatchAnnouncer(): ReactNode {
  const text = useVersusText();
  const { match } = useMatchKit();
  const [region, say] = useSpeech();
  // Not those of the last render: after a reload, the names come together with the result.
  const names = (): string[] => namesOf(text, match.getState().config.players);

  useStoreChange(match, ({ status, countdown, roundWinner, result }, before) => {
    if (result) {
      if (!before.result) say(text('matchWinner', { name: names()[result.winner] }));
    } else if (roundWinner !== undefined && before.roundWinner === undefined)
      say(describeRound(text, names(), roundWinner));
    else if (countdown && countdown !== before.countdown && roundWinner === undefined)
      say(text.number(countdown));
    else if ((status !== before.status || (before.countdown && !countdown)) && status !== 'ready')
      say(text(status === 'paused' ? 'paused' : 'started'));
  });

  const onAttack = useGuarded(({ to, rows }: MatchEvents['attack']) => {
    const humans = humansAmong(match.getState().config.players);
    const words = text('incoming', { count: rows });
    if (humans.includes(to)) say(humans.length > 1 ? `${names()[to]}: ${words}` : words);
  });
  useBrowserLayoutEffect(() => match.on('attack', onAttack), [match, onAttack]);
  return region;
}

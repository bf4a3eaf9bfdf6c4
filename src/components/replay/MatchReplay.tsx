import { useMemo, useState, type ReactNode } from 'react';
import { splitMatch } from '../../engine/match/replay.js';
import { openReplay } from '../../engine/replay/open.js';
import { useSelector } from '../../react/use-selector.js';
import type { Session } from '../../store/session/types.js';
import { useStateAt } from './use-playback.js';
import { useText } from '../../react/use-text.js';
import { Board } from '../board/Board.js';
import { Button } from '../controls/Button.js';
import { PlaybackBar, usePlaybackBar } from './PlaybackBar.js';
import { playerNames } from '../shared/player-names.js';
import { IncomingGarbage } from '../versus/IncomingGarbage.js';

function SeatReplay({ replay, tick, name }: { replay: string; tick: number; name: string }): ReactNode {
  const state = useStateAt(replay, tick);
  return (
    state && (
      <div role="group" aria-label={name}>
        <div className="tk-replay-seat">
          <Board board={state.board} piece={state.piece} ghost={state.ghost} clearing={state.clearing} />
          <IncomingGarbage incoming={state.incoming} />
        </div>
        <bdi className="tk-label">{name}</bdi>
      </div>
    )
  );
}

/** Each round of a finished match, with all its boards side by side on one clock. */
export function MatchReplay({ session }: { session: Session }): ReactNode {
  const { players, match } = useSelector(session, ({ players, match }) => ({ players, match }));
  const names = playerNames(useText(), players);
  return match?.result && <Rounds replays={match.result.replays} firstSeat={match.firstSeat} names={names} />;
}

function Rounds({
  replays,
  firstSeat,
  names,
}: {
  replays: readonly string[];
  firstSeat: number;
  names: string[];
}): ReactNode {
  const text = useText();
  const [round, setRound] = useState(replays.length - 1);
  const { seats, longest } = useMemo(() => {
    const all = splitMatch(replays[round]).seats;
    const seats = [...all.slice(firstSeat), ...all.slice(0, firstSeat)];
    const lengths = seats.map((seat) => openReplay(seat).ticks);
    return { seats, longest: seats[lengths.indexOf(Math.max(...lengths))] };
  }, [replays, round, firstSeat]);
  const playback = usePlaybackBar(longest, true);

  return (
    <div className="tk-replay-player">
      <div className="tk-boards">
        {seats.map((replay, seat) => (
          <SeatReplay key={seat} replay={replay} tick={playback.tick} name={names[seat]} />
        ))}
      </div>
      <PlaybackBar playback={playback}>
        {replays.length > 1 && (
          <div className="tk-actions">
            {replays.map((_, index) => (
              <Button key={index} aria-pressed={index === round} onClick={() => setRound(index)}>
                {text('round', { count: index + 1 })}
              </Button>
            ))}
          </div>
        )}
      </PlaybackBar>
    </div>
  );
}

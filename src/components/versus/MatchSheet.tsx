import { useMemo, useState, type ReactNode } from 'react';
import { splitMatch } from '../../engine/match/replay.js';
import { openReplay } from '../../engine/replay/open.js';
import type { SheetName } from '../../hooks/use-menu.js';
import { useStateAt } from '../../hooks/use-playback.js';
import { useVersusText } from '../../hooks/use-versus-text.js';
import { BoardView } from '../shared/BoardView.js';
import { Button } from '../shared/Button.js';
import { PlaybackBar, usePlaybackBar } from '../shared/PlaybackBar.js';
import { Sheet } from '../shared/Sheet.js';
import { useMatch, useNames } from './context.js';
import { IncomingGarbage } from './IncomingGarbage.js';

function SeatReplay({ replay, tick, name }: { replay: string; tick: number; name: string }): ReactNode {
  const state = useStateAt(replay, tick);
  return (
    state && (
      <div role="group" aria-label={name}>
        <div style={{ position: 'relative' }}>
          <BoardView board={state.board} piece={state.piece} ghost={state.ghost} clearing={state.clearing} />
          <IncomingGarbage incoming={state.incoming} />
        </div>
        <bdi className="tk-label">{name}</bdi>
      </div>
    )
  );
}

/** Each round of a finished match, with all its boards side by side on one clock. */
function MatchReplay({ replays }: { replays: readonly string[] }): ReactNode {
  const text = useVersusText();
  const names = useNames();
  const firstSeat = useMatch((view) => view.firstSeat ?? 0);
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

/** The settings, or the replay of the match. */
export function MatchSheet({ name }: { name: SheetName }): ReactNode {
  const replays = useMatch(({ result }) => result?.replays);
  return <Sheet name={name} replay={replays && <MatchReplay replays={replays} />} />;
}

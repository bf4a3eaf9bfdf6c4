// One round as a page has it: its own board at the server's clock, and the opponent's a little behind.
import type { GameData } from '../../engine/core/game-data.js';
import { pause, prepare, start } from '../../engine/inputs.js';
import { MOST_LEAD } from '../../engine/match/online.js';
import { advanceTo, createPlayback } from '../../engine/replay/playback.js';
import { openOwnReplay } from '../../engine/replay/open.js';
import { createRecording } from '../../engine/replay/recording.js';
import type { Handling } from '../../engine/types.js';
import { TICK_MS, type Boards, type Packet, type Pulse } from '../protocol.js';
import { createMirror, type Mirror } from './mirror.js';
import { createOwnBoard, type OwnBoard } from './own-board.js';

/** A round, from the server's boards on. */
export interface LocalRound {
  /** The player's own game, and then the opponent's. */
  readonly games: readonly GameData[];
  readonly own: OwnBoard;
  readonly mirror: Mirror;
  hear: (pulse: Pulse, now: number) => void;
  /** Brings both boards to the present. */
  step: (now: number, handling: Handling) => void;
  /** The server's clock as far as it can be told, in ticks and their parts; undefined once the round has ended. */
  clockAt: (now: number) => number | undefined;
  /** Whether the server has been silent for so long that the player's board must stand still. */
  isStalled: (now: number) => boolean;
}

/** The clock is set by the quickest of so many messages. */
const SAMPLES = 20;

/** A game just as the server has it, with any buttons still down. One that has not begun is left ready. */
function restore(replay: string, isFinal: boolean): GameData {
  const opened = openOwnReplay(replay);
  if (opened.ticks === 0 && opened.inputs === 0) return prepare(opened.setup);
  const playback = createPlayback(opened, createRecording(opened.setup));
  advanceTo(playback, opened.ticks);
  if (isFinal) pause(playback.game);
  return playback.game;
}

/** The round that these boards show, for the player in `seat`. */
export function createLocalRound(
  { replays, counts, isFinal }: Boards,
  seat: number,
  now: number,
): LocalRound {
  const games = [seat, 1 - seat].map((each) => restore(replays[each], isFinal));
  const own = createOwnBoard(games[0], counts[seat]);
  const mirror = createMirror(games[1], counts[1 - seat]);
  /** When tick 0 was, by each of the latest messages. */
  let origins: number[] = [];
  let heard = 0;
  let packets: readonly Packet[] = [];
  let steppedAt = now;

  const clockAt = (time: number): number | undefined =>
    origins.length > 0 ? (time - Math.min(...origins)) / TICK_MS : undefined;

  return {
    games,
    own,
    mirror,
    clockAt,
    isStalled: (time) => (clockAt(time) ?? -Infinity) > heard + MOST_LEAD,
    hear(pulse, time) {
      origins = [...origins.slice(1 - SAMPLES), time - pulse.clock * TICK_MS];
      heard = pulse.clock;
      packets = pulse.packets;
      own.confirm(pulse.accepted);
      mirror.add(pulse.batch);
    },
    step(time, handling) {
      const elapsed = (time - steppedAt) / TICK_MS;
      steppedAt = time;
      const tick = Math.floor(Math.min(clockAt(time) ?? -1, heard + MOST_LEAD));
      if (tick < 0) return;
      games.forEach(start);
      own.setHandling(handling);
      own.playOn(packets, tick);
      mirror.pass(elapsed);
    },
  };
}

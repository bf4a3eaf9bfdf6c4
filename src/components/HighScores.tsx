import { useState } from 'react';
import { linkOf } from '../engine/link.js';
import { isRace } from '../engine/modes.js';
import { useKit } from '../hooks/context.js';
import { useExtras } from '../hooks/use-internals.js';
import { useText } from '../hooks/use-text.js';
import { coreText } from '../locales/en/core.js';
import { partsText } from '../locales/en/parts.js';
import { replayText } from '../locales/en/replay.js';
import { compareScores, scoresOf, tableOf, type HighScore } from '../store/scores.js';
import { ReplayPlayer } from './ReplayPlayer.js';
import { Button, PLAY_ICON } from './shared/Button.js';
import { formatTime } from './shared/format.js';
import { part, useOuterProps, useShown, type DivProps } from './shared/part.js';

/** The props of `HighScores`. */
export interface HighScoresProps extends DivProps {
  /** Results to show instead of the store's, in any order. */
  entries?: readonly HighScore[];
  /** What counts as the result. By default it is the time in a game of `sprint` or `dig`, else the score. */
  rankBy?: 'score' | 'time';
}

/** The best results for the game's rules and mode, with their dates and replays. */
export const HighScores = /* @__PURE__ */ part<HighScoresProps>(
  'HighScores',
  function HighScores({ entries: given, rankBy, children, ...rest }, ref) {
    const text = useText({ ...coreText, ...partsText, ...replayText });
    const { store } = useKit();
    const setup = useShown(['HighScores', 'entries'], given && null, () =>
      store ? linkOf(store).play.setup : null,
    );
    const scores = useExtras(store, scoresOf) ?? [];
    const [watched, setWatched] = useState<string>();

    const byTime = rankBy ? rankBy === 'time' : !!setup && isRace(setup.mode);
    const table = setup && tableOf(setup);
    const entries: HighScore[] = [...(given ?? scores.filter((score) => score.table === table))].sort(
      (a, b) => compareScores(a, b, byTime),
    );
    const has = (field: keyof HighScore): boolean => entries.some((entry) => entry[field] !== undefined);

    function formatDate(date: HighScore['date']): string {
      const day = new Date(date ?? NaN);
      // A date with no time of day is read as UTC, and must not slip to the day before.
      const timeZone = /^\d{4}-\d\d-\d\d$/.test(`${date}`) ? 'UTC' : undefined;
      return isNaN(+day) ? '' : day.toLocaleDateString(text.locale, { dateStyle: 'medium', timeZone });
    }

    return (
      <div {...useOuterProps('tk-high-scores tk-panel', rest)} ref={ref}>
        {entries.length ? (
          <table className="tk-table" aria-label={text('highScores')}>
            <thead className="tk-label">
              <tr>
                <th aria-label={text('rank')}>#</th>
                {has('name') && <th>{text('name')}</th>}
                <th>{text(byTime ? 'time' : 'score')}</th>
                {has('date') && <th>{text('date')}</th>}
                {has('replay') && <th>{text('replay')}</th>}
              </tr>
            </thead>
            <tbody>
              {entries.map(({ name, score, seconds, date, replay }, index) => (
                <tr key={index}>
                  <td>{text.number(index + 1)}</td>
                  {has('name') && (
                    <td className="tk-name">
                      <bdi>{name}</bdi>
                    </td>
                  )}
                  <td>
                    {byTime ? seconds !== undefined && formatTime(text, seconds, 2) : text.number(score)}
                  </td>
                  {/* The server may be in another time zone. */}
                  {has('date') && <td suppressHydrationWarning>{formatDate(date)}</td>}
                  {has('replay') && (
                    <td>
                      {replay && (
                        <Button
                          icon={PLAY_ICON}
                          aria-label={`${text('watch')} ${text.number(index + 1)}`}
                          aria-pressed={replay === watched}
                          onClick={() => setWatched(replay === watched ? undefined : replay)}
                        />
                      )}
                    </td>
                  )}
                </tr>
              ))}
            </tbody>
          </table>
        ) : (
          text('noScores')
        )}
        {watched && <ReplayPlayer replay={watched} autoPlay ref={revealOnce} />}
        {children}
      </div>
    );
  },
);

/** The player opens under the table, which may be out of sight. */
function revealOnce(player: HTMLElement | null): void {
  player?.scrollIntoView?.({ block: 'nearest' });
}

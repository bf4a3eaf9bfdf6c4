import { useRef, type ReactNode } from 'react';
import { useLastInput } from '../../hooks/use-devices.js';
import { SheetsContext } from '../../hooks/use-menu.js';
import { useVersusText } from '../../hooks/use-versus-text.js';
import { humansAmong } from '../../store/match/players.js';
import { flag } from '../shared/part.js';
import { useSheets } from '../shared/use-sheets.js';
import { useMatch, useNames } from './context.js';
import { describeRound } from './describe.js';
import { MatchSheet } from './MatchSheet.js';

/** What covers a match out of play: the screen that is its children, the sheets, the countdown, and each round's result. */
export function MatchMenu({ children }: { children: ReactNode }): ReactNode {
  const text = useVersusText();
  const names = useNames();
  const element = useRef<HTMLDivElement>(null);
  const input = useLastInput(element);
  const { status, countdown, roundWinner, result, config } = useMatch(({ tallies: _, ...view }) => view);
  const phase = countdown ? 'playing' : status;
  const [opened, controls] = useSheets(element, phase);

  const screen = phase !== 'playing' && children;
  const humans = humansAmong(config.players);
  const outcome =
    result && (humans.length === 0 || humans.includes(result.winner) ? 'completed' : 'toppedOut');

  return (
    <div className="tk-menu" data-input={input} data-shared-keys={flag(humans.length !== 1)} ref={element}>
      <SheetsContext.Provider value={controls}>
        <div
          className="tk-overlay"
          data-status={status}
          data-outcome={outcome}
          data-countdown={flag(countdown)}
          hidden={!!opened || (!screen && !countdown)}
        >
          {countdown && roundWinner === undefined && (
            <div key={countdown} className="tk-countdown" aria-hidden>
              {text.number(countdown)}
            </div>
          )}
          {countdown && roundWinner !== undefined && (
            <div className="tk-card tk-title tk-name">{describeRound(text, names, roundWinner)}</div>
          )}
          {screen && (
            <div key={status} className="tk-card">
              {screen}
            </div>
          )}
        </div>
        {opened && <MatchSheet name={opened.sheet} />}
      </SheetsContext.Provider>
    </div>
  );
}

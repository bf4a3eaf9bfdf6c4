// What a `Stage` adds for a practice game and for hints.
import { useEffect, useMemo, useRef, type CSSProperties, type ReactNode } from 'react';
import { useStore } from '../../hooks/context.js';
import { useLatest } from '../../hooks/react-helpers.js';
import { useCoaching, useCoachKeys } from '../../hooks/use-coach.js';
import { useOverview } from '../../hooks/use-overview.js';
import { useTeachText, type TeachText } from '../../hooks/use-teach-text.js';
import { useText } from '../../hooks/use-text.js';
import { listen } from '../../input/dom.js';
import type { CoachCommand } from '../../input/key-map.js';
import { isForControl } from '../../input/keyboard.js';
import { Button, leavesFocus } from '../shared/Button.js';
import { inPlay } from '../shared/ToolbarView.js';
import { Marks } from './Marks.js';
import { useHint, type Hint } from './use-hint.js';

const ICONS: Record<CoachCommand, string> = {
  undo: 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  hint: 'M10 21h4M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8z',
};

// The coach is never rendered on a server, so no policy on styles keeps these from working.
const IN_ONE_ROW: CSSProperties = { flexWrap: 'nowrap', alignSelf: 'center' };
const OVER_THE_WELL: CSSProperties = {
  insetBlockStart: '26%',
  width: 'fit-content',
  minWidth: 0,
  maxWidth: '60%',
};
const FOR_A_THUMB: CSSProperties = { minWidth: 24, minHeight: 40, padding: 0, fontSize: 14 };

/** What a hint says beside its mark. */
function wordsOf(text: TeachText, hint: Hint | undefined): string {
  if (!hint) return '';
  if (hint.status !== 'found')
    return text(({ thinking: 'thinking', none: 'noWayOn', unknown: 'noHint' } as const)[hint.status]);
  return [hint.hold && text('hintHold'), hint.spin && text('hintSpin')].filter(Boolean).join(' ');
}

/** Where a hint's piece goes, for a screen reader: its leftmost column, and its lowest row from the floor. */
function placeOf(text: TeachText, hint: Hint | undefined, height: number): string {
  if (hint?.status !== 'found') return '';
  const { type, cells } = hint.piece;
  const column = Math.min(...cells.map(([x]) => x)) + 1;
  return text('hintPlace', { piece: type, column, row: height - Math.max(...cells.map(([, y]) => y)) });
}

/** The place that a hint shows, on the board. */
export function HintMark(): ReactNode {
  const cells = useOverview(useStore('<Stage>'), ({ coaching }) => coaching?.hinted);
  return <Marks marks={cells ? [{ cells }] : []} />;
}

/** Undo and Hint, among a stage's figures, with their keys, and what a hint has to say. */
export function Coach({ hints }: { hints: boolean | undefined }): ReactNode {
  const store = useStore('<Stage>');
  const { actions } = store.getInitialState();
  const [text, teachText] = [useText(), useTeachText()];
  const element = useRef<HTMLDivElement>(null);
  const { isPractice, isPlaying, height } = useOverview(store, ({ setup, status, rules }) => ({
    isPractice: !!setup.practice,
    isPlaying: status === 'playing',
    height: rules.height,
  }));
  const [asked, ask] = useHint(store);
  const hint = hints && isPlaying ? asked : undefined;
  const hinted = hint?.status === 'found' ? hint.piece.cells : undefined;
  const commands = (['undo', 'hint'] as const).filter((command) => (command === 'undo' ? isPractice : hints));
  const keys = useCoachKeys(store, commands);
  useCoaching(
    store,
    useMemo(() => ({ keys, hinted }), [keys, hinted]),
  );

  const act = { undo: actions.undo, hint: ask };
  const latest = useLatest({ act, keys });
  useEffect(() => {
    const game = element.current?.closest<HTMLElement>('.tk-root');
    if (!game) return;
    return listen(game, 'keydown', (event) => {
      const [command] = latest.current.keys.find(([, codes]) => codes.includes(event.code)) ?? [];
      const { status } = store.getState();
      const applies = status === 'playing' || (status === 'over' && command === 'undo');
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (!command || !applies || isShortcut || event.defaultPrevented) return;
      if (event.target !== game && isForControl(event)) return;
      event.preventDefault();
      if (!event.repeat) latest.current.act[command]();
    });
  }, [store, latest]);

  const words = wordsOf(teachText, hint);
  return (
    <>
      <div className="tk-coach tk-actions" style={IN_ONE_ROW} ref={element}>
        {commands.map((command) => {
          const name = text(command);
          return (
            <Button
              key={command}
              {...inPlay}
              style={FOR_A_THUMB}
              icon={ICONS[command]}
              aria-label={name}
              title={name}
              tabIndex={-1}
              disabled={!isPlaying}
              onClick={act[command]}
            />
          );
        })}
      </div>
      <div className="tk-menu">
        {words && (
          <div className="tk-card tk-notice" style={OVER_THE_WELL}>
            {words}
            {hint?.status === 'none' && (
              <Button {...leavesFocus} onClick={isPractice ? actions.undo : actions.restart}>
                {text(isPractice ? 'undo' : 'retry')}
              </Button>
            )}
          </div>
        )}
        <div className="tk-announcer" role="status">
          {[placeOf(teachText, hint, height), words].filter(Boolean).join('. ')}
        </div>
      </div>
    </>
  );
}

import { useEffect, useMemo, type ReactNode, type RefObject } from 'react';
import { useKit, type Appearance } from '../../hooks/context.js';
import { useByValue, useLazy, useSlice } from '../../hooks/react-helpers.js';
import { keysOfHumans, useDesks } from '../../hooks/use-desks.js';
import { useMatchSettings } from '../../hooks/use-match-settings.js';
import { useMounted } from '../../hooks/use-mounted.js';
import { useOverview } from '../../hooks/use-overview.js';
import { createText } from '../../locales/text.js';
import { stopAll } from '../../input/dom.js';
import { validKeys } from '../../input/key-map.js';
import { versusEnglish } from '../../locales/en-versus.js';
import { deskOf, withoutSharedEvents } from '../../store/match/desk.js';
import { humansAmong } from '../../store/match/players.js';
import type { MatchSource, MatchView } from '../../store/match/types.js';
import type { GameRootProps } from '../GameRoot.js';
import { classes, type DivProps } from '../shared/part.js';
import { Root } from '../shared/Root.js';
import { MatchContext } from './context.js';
import { MatchAnnouncer } from './MatchAnnouncer.js';

/** The props that every kind of match takes. */
export interface MatchProps
  extends DivProps, Appearance, Pick<GameRootProps, 'keys' | 'sound' | 'autoFocus'> {
  /** Keeps the players' settings under this key, in localStorage by default. A match is not saved. */
  persist?: GameRootProps['persist'];
}

interface MatchRootProps extends MatchProps {
  match: MatchSource;
  element: RefObject<HTMLDivElement | null>;
  /** The boards and what covers them. */
  scene: ReactNode;
}

const loadSound = (): Promise<typeof import('../../sound/attach-sound.js')> =>
  import('../../sound/attach-sound.js');

/** The focusable element of a match, with its look, settings, sound and input devices. */
export function MatchRoot(props: MatchRootProps): ReactNode {
  const { match, element, scene, keys, sound, persist, className, children, ...rest } = props;
  const above = useKit();
  const { status, players } = useSlice(match, ({ status, config }) => ({
    status,
    players: config.players,
  })) as Pick<MatchView, 'status'> & Pick<MatchView['config'], 'players'>;
  const playerSound = useOverview(match.seats[0], ({ settings }) => settings.sound);
  const keyMaps = useByValue(keysOfHumans(players, validKeys(keys)));

  useMatchSettings(match, persist);
  useDesks(match, useMounted(element), players, keyMaps);

  const audio = useLazy(loadSound, playerSound ?? !!sound);
  const soundOptions = useByValue(sound);
  const humans = useByValue(humansAmong(players));
  // Each person's seat makes its sounds, or with nobody playing the first. The music is there once.
  useEffect(() => {
    if (!audio) return;
    const attach = (seat: number, index: number): (() => void) =>
      audio.attachSound(
        element.current as HTMLElement,
        index > 0 ? withoutSharedEvents(deskOf(match, seat)) : deskOf(match, seat),
        soundOptions,
        index === 0,
      );
    return stopAll(...(humans.length > 0 ? humans : [0]).map(attach));
  }, [audio, element, match, humans, soundOptions]);

  const kit = useMemo(() => ({ match, keyMaps }), [match, keyMaps]);

  return (
    <Root
      aria-label={createText<'versus'>(versusEnglish, props.messages ?? above.messages)('versus')}
      {...rest}
      className={classes('tk-versus', className)}
      store={match.seats[0]}
      status={status}
      root={{ keys: keyMaps[0], sound: !!sound, persists: !!persist, chosen: undefined }}
      element={element}
    >
      <MatchContext.Provider value={kit}>
        <div className="tk-scene" role="document">
          {scene}
        </div>
        <MatchAnnouncer />
      </MatchContext.Provider>
      {children}
    </Root>
  );
}

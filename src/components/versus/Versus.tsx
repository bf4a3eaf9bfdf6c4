import { useEffect, useMemo, useState } from 'react';
import { integer } from '../../engine/check.js';
import { resolveMatchOptions } from '../../engine/match/round.js';
import { useKit, type Appearance } from '../../hooks/context.js';
import { useBrowserLayoutEffect, useByValue, useLazy, useSlice } from '../../hooks/react-helpers.js';
import { useStoreChange } from '../../hooks/use-game.js';
import { keysOfHumans, useMatchLoop } from '../../hooks/use-match-loop.js';
import { useMatchSettings } from '../../hooks/use-match-settings.js';
import { useOverview } from '../../hooks/use-overview.js';
import { createText, languageTagOf } from '../../hooks/use-text.js';
import { focus, stopAll } from '../../input/dom.js';
import { markPlayed } from '../../input/touch.js';
import { versusEnglish } from '../../locales/en-versus.js';
import { deskOf, withoutSharedEvents } from '../../store/match/desk.js';
import { createMatchStore } from '../../store/match/match-store.js';
import { humansAmong, resolvePlayers, type Player } from '../../store/match/players.js';
import type { MatchResult, MatchView } from '../../store/match/types.js';
import { KitProvider } from '../GameProvider.js';
import type { GameRootProps } from '../GameRoot.js';
import { classes, flag, part, themeAttributes, type DivProps } from '../shared/part.js';
import { useElement } from '../shared/use-element.js';
import { Arena } from './Arena.js';
import { MatchContext } from './context.js';
import { MatchAnnouncer } from './MatchAnnouncer.js';
import { MatchMenu } from './MatchMenu.js';

type SharedProps = 'rules' | 'seed' | 'startLevel' | 'keys' | 'sound' | 'autoStart' | 'autoFocus';

/** The props of `Versus`. Its children go under the match. */
export interface VersusProps extends DivProps, Appearance, Pick<GameRootProps, SharedProps> {
  /** Two to four seats, each `'human'`, a bot's level, or `{ name, level, keys }`. Without it, the start screen asks. */
  players?: readonly Player[] | undefined;
  /**
   * The rounds that win the match.
   * @default 2
   */
  wins?: number | undefined;
  /**
   * Seconds to count down before a round starts or goes on.
   * @default 3
   */
  countdown?: number | undefined;
  /** Keeps the players' settings under this key, in localStorage by default. A match is not saved. */
  persist?: GameRootProps['persist'];
  /** The match has been won. */
  onMatchOver?: ((result: MatchResult) => void) | undefined;
}

const FIRST_PLAYERS: readonly Player[] = ['human', 'easy'];

const loadSound = (): Promise<typeof import('../../sound/attach-sound.js')> =>
  import('../../sound/attach-sound.js');

/** A whole match that fits its container: against bots, against friends at the same screen, or both. */
export const Versus = /* @__PURE__ */ part<VersusProps>('Versus', function Versus(props, ref) {
  const {
    players: givenPlayers,
    wins = 2,
    countdown = 3,
    rules,
    seed,
    startLevel,
    keys,
    sound,
    persist,
    autoStart,
    autoFocus,
    theme,
    colorScheme,
    patterns,
    messages,
    renderCell,
    onMatchOver,
    className,
    children,
    ...rest
  } = props;
  const element = useElement(ref);
  const above = useKit();
  const [picked, setPicked] = useState(FIRST_PLAYERS);
  resolveMatchOptions({ rules, seed, startLevel });
  const config = useByValue({
    players: resolvePlayers(givenPlayers === undefined ? picked : givenPlayers),
    wins: integer(1, 99)(wins, 'wins'),
    countdown: integer(0, 60)(countdown, 'countdown'),
    ...{ rules, seed, startLevel },
  });
  const [match] = useState(() => createMatchStore(config));
  const { status, players } = useSlice(match, ({ status, config }) => ({
    status,
    players: config.players,
  })) as Pick<MatchView, 'status'> & Pick<typeof config, 'players'>;
  const { settings, level } = useOverview(match.seats[0], ({ settings, level }) => ({ settings, level }));
  const keyMaps = useByValue(keysOfHumans(players, keys));

  useStoreChange(match, ({ result }, before) => result && result !== before.result && onMatchOver?.(result));
  useMatchSettings(match, persist);
  useBrowserLayoutEffect(() => match.configure(config), [match, config]);
  useMatchLoop(match, element, players, keyMaps);
  useBrowserLayoutEffect(() => {
    if (autoStart && match.getState().status === 'ready') match.play();
  }, [match, autoStart]);
  useBrowserLayoutEffect(() => {
    if (autoFocus) focus(element.current);
  }, [autoFocus, element]);

  const audio = useLazy(loadSound, settings.sound ?? !!sound);
  const soundOptions = useByValue(sound && sound !== true ? sound : {});
  const humans = useByValue(humansAmong(players));
  // Each person's seat makes its sounds, or with nobody playing the first. The music is there once.
  useEffect(() => {
    if (!audio) return;
    const attach = (seat: number, index: number): (() => void) =>
      audio.attachSound(
        element.current as HTMLElement,
        index > 0 ? withoutSharedEvents(deskOf(match, seat)) : deskOf(match, seat),
        index > 0 ? { ...soundOptions, music: undefined } : soundOptions,
      );
    return stopAll(...(humans.length > 0 ? humans : [0]).map(attach));
  }, [audio, element, match, humans, soundOptions]);

  const asks = givenPlayers === undefined;
  const kit = useMemo(() => {
    function play(): void {
      focus(element.current);
      markPlayed(element.current as HTMLElement);
      match.play();
    }
    return { match, keyMaps, play, setPlayers: asks ? setPicked : undefined };
  }, [match, keyMaps, asks, element]);

  const appearance: Appearance = {
    theme: theme ?? above.theme,
    colorScheme: colorScheme ?? above.colorScheme,
    patterns: settings.patterns ?? patterns ?? above.patterns,
    messages: messages ?? above.messages,
  };

  return (
    <KitProvider
      {...appearance}
      store={match.seats[0]}
      renderCell={renderCell}
      root={{ keys: keyMaps[0], sound: !!sound, persists: !!persist, chosen: undefined }}
      themed
    >
      <div
        role="application"
        aria-label={createText<'versus'>(versusEnglish, appearance.messages)('versus')}
        lang={appearance.messages?.locale && languageTagOf(appearance.messages.locale)}
        tabIndex={0}
        data-status={status}
        data-level={level}
        data-hide-ghost={flag(settings.ghost === false)}
        {...themeAttributes(appearance)}
        {...rest}
        className={classes('tk-root tk-theme tk-versus', className)}
        ref={element}
      >
        <MatchContext.Provider value={kit}>
          <div className="tk-scene" role="document">
            <Arena />
            <MatchMenu />
          </div>
          <MatchAnnouncer />
        </MatchContext.Provider>
        {children}
      </div>
    </KitProvider>
  );
});

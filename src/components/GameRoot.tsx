'use client';

import { useEffect } from 'react';
import { oneOf } from '../engine/check.js';
import type { GameEvents, GameOptions, Status } from '../engine/types.js';
import { useKit, type Appearance } from '../hooks/context.js';
import { useByValue, useLazy } from '../hooks/react-helpers.js';
import { useOverview } from '../hooks/use-overview.js';
import { useGameLoop } from '../hooks/use-game-loop.js';
import { useStoreEvent } from '../hooks/use-game.js';
import { useConfiguredStore } from '../hooks/use-configured-store.js';
import { useStatusChange } from '../hooks/use-status-change.js';
import { useStoreProps, type StoreProps } from '../hooks/use-store-props.js';
import { createText } from '../locales/text.js';
import type { KeyMap } from '../input/key-map.js';
import { rootEnglish } from '../locales/en.js';
import { checkOrWarn, warn } from '../report.js';
import type { SoundOptions } from '../sound/types.js';
import { themeOf, type Choices } from '../store/choices.js';
import { Announcer } from './shared/Announcer.js';
import { validTheme } from './shared/appearance.js';
import { part, type DivProps } from './shared/part.js';
import { Root } from './shared/Root.js';
import { useElement } from '../hooks/use-element.js';

/** The props of `GameRoot`: the engine's options, and these. */
export interface GameRootProps extends DivProps, Omit<GameOptions, 'practice'>, StoreProps, Appearance {
  /** Takes the keyboard focus on mounting. */
  autoFocus?: boolean | undefined;
  /** `KeyboardEvent.code` values for the actions whose default keys should change: `{ hardDrop: ['KeyW'] }`. */
  keys?: KeyMap | undefined;
  /**
   * What a screen reader hears: the game's events, each new piece as well, or nothing.
   * @default 'events'
   */
  announce?: 'events' | 'pieces' | 'off' | undefined;
  /** Turns on sound, from the player's first key or tap: the built-in effects, or `{ effects, music, volume }`. */
  sound?: boolean | SoundOptions | undefined;
  /** What the player may pick on the start screen: `{ mode, rules, startLevel, theme }`, or true for everything. */
  choices?: Choices | boolean | undefined;
  /** A game has begun. */
  onStart?: ((event: GameEvents['start']) => void) | undefined;
  /** The game has become ready, playing, paused or over. */
  onStatusChange?: ((status: Status) => void) | undefined;
  /** A piece has locked. */
  onLock?: ((event: GameEvents['lock']) => void) | undefined;
  /** A lock has filled rows. */
  onLineClear?: ((event: GameEvents['lineClear']) => void) | undefined;
  /** The level has risen. */
  onLevelUp?: ((event: GameEvents['levelUp']) => void) | undefined;
  /** The game has ended. The result carries its replay. */
  onGameOver?: ((event: GameEvents['gameOver']) => void) | undefined;
  /** @deprecated This is the DOM's event for audio and video, which a game never fires. Use `onStatusChange`. */
  onPause?: DivProps['onPause'];
  /** @deprecated This is the DOM's event for audio and video, which a game never fires. Use `onStatusChange`. */
  onPlay?: DivProps['onPlay'];
  /** @deprecated This is the DOM's event for audio and video, which a game never fires. Use `onStatusChange`. */
  onPlaying?: DivProps['onPlaying'];
  /** @deprecated This is the DOM's event for audio and video, which a game never fires. Use `onStatusChange`. */
  onEnded?: DivProps['onEnded'];
}

const loadSound = (): Promise<typeof import('../sound/attach-sound.js')> =>
  import('../sound/attach-sound.js');

/** A game for a layout of one's own: a provider, one focusable element, and the loop. */
export const GameRoot = part<GameRootProps>('GameRoot', function GameRoot(props, ref) {
  const {
    rules,
    mode,
    seed,
    startLevel,
    handling,
    board,
    pieces,
    store: givenStore,
    autoStart,
    paused,
    persist,
    countdown,
    choices,
    theme,
    keys,
    announce = 'events',
    sound,
    onStart,
    onStatusChange,
    onLock,
    onLineClear,
    onLevelUp,
    onGameOver,
    children,
    ...rest
  } = props;
  checkOrWarn(() => oneOf(['events', 'pieces', 'off'])(announce, 'announce'));
  if ('practice' in props)
    warn('practice is an option of the store: pass store={createGameStore({ practice: true })}.');
  const element = useElement(ref);
  const above = useKit();
  const options = { rules, mode, seed, startLevel, handling, board, pieces };
  const hostTheme = validTheme(theme) ?? above.theme;
  const [store, chosen] = useConfiguredStore(givenStore, { ...options, choices, theme: hostTheme });
  const { status, rulesName, playerSound } = useOverview(store, ({ status, rules, settings }) => ({
    status,
    rulesName: rules.extends,
    playerSound: settings.sound,
  }));

  // The listeners come before `autoStart`, so that they hear the start.
  useStoreEvent(store, 'start', onStart);
  useStoreEvent(store, 'lock', onLock);
  useStoreEvent(store, 'lineClear', onLineClear);
  useStoreEvent(store, 'levelUp', onLevelUp);
  useStoreEvent(store, 'gameOver', onGameOver);
  useStatusChange(store, onStatusChange);
  useStoreProps(store, { persist, countdown, paused, autoStart });
  useGameLoop(store, { ref: element, keys });

  const audio = useLazy(loadSound, playerSound ?? !!sound);
  const soundOptions = useByValue(sound);
  useEffect(
    () => audio?.attachSound(element.current as HTMLElement, store, soundOptions),
    [audio, element, store, soundOptions],
  );

  return (
    <Root
      aria-label={createText(rootEnglish, props.messages ?? above.messages)('game')}
      {...rest}
      theme={chosen?.selected.theme ?? hostTheme ?? themeOf(rulesName)}
      store={store}
      status={status}
      root={{ keys, sound: !!sound, paused, persists: !!persist, chosen }}
      element={element}
    >
      {children}
      {announce !== 'off' && <Announcer store={store} pieces={announce === 'pieces'} />}
    </Root>
  );
});

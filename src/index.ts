export { TetrominoError, type TetrominoErrorCode } from './engine/error.js';
export { createGameStore } from './store/create.js';

export { HighScores, type HighScoresProps } from './components/parts/HighScores.js';
export { ReplayPlayer, type ReplayPlayerProps } from './components/parts/ReplayPlayer.js';

export { GameProvider, type GameProviderProps } from './components/GameProvider.js';
export { GameRoot, type GameRootProps } from './components/GameRoot.js';
export { Stage, type StageProps } from './components/Stage.js';
export { Tetris, type TetrisProps } from './components/tetris/Tetris.js';

export { Board, type BoardProps } from './components/parts/Board.js';
export { Callout, type CalloutProps } from './components/parts/Callout.js';
export { HoldPiece, type HoldPieceProps } from './components/parts/HoldPiece.js';
export { NextPiece, type NextPieceProps } from './components/parts/NextPiece.js';
export { Tetromino, type TetrominoProps } from './components/parts/Tetromino.js';

export { Goal, type GoalProps } from './components/parts/Goal.js';
export { Level } from './components/parts/Level.js';
export { Lines } from './components/parts/Lines.js';
export { Pace } from './components/parts/Pace.js';
export { Score } from './components/parts/Score.js';
export { Stats, type StatsProps } from './components/parts/Stats.js';
export { Timer, type TimerProps } from './components/parts/Timer.js';

export { KeyHints, type KeyHintsProps } from './components/parts/KeyHints.js';
export { Toolbar } from './components/parts/Toolbar.js';
export { TouchControls } from './components/parts/TouchControls.js';

export { useChoices, type ChoicesInForce } from './hooks/use-choices.js';
export { useGame, useGameActions, useGameEvent } from './hooks/use-game.js';
export { useGameLoop, type GameLoopOptions } from './hooks/use-game-loop.js';
export { useMenu, type MenuControls, type SheetName } from './hooks/use-menu.js';
export { useMessages, type Wording } from './hooks/use-messages.js';
export { useHighScores, useResult, type GameResult } from './hooks/use-results.js';
export { useSettings } from './hooks/use-settings.js';

export { Menu, type MenuProps } from './components/Menu.js';
export { Overlay, type OverlayProps, type Screens } from './components/Overlay.js';
export { EndScreen } from './components/screens/EndScreen.js';
export { PauseScreen } from './components/screens/PauseScreen.js';
export { StartScreen } from './components/screens/StartScreen.js';

export { BoardEditor, type BoardEditorProps } from './components/teach/BoardEditor.js';
export { Diagram, type DiagramProps } from './components/teach/Diagram.js';
export { Finesse } from './components/teach/Finesse.js';

export { Settings } from './components/parts/Settings.js';

export type { Mark } from './components/teach/Marks.js';
export type { DiagramPage } from './components/teach/pages.js';
export type { ScreenProps } from './components/screens/Screen.js';
export type { FigureProps } from './components/shared/Figure.js';
export type {
  Button,
  Cell,
  Game,
  GameEvents,
  GameOptions,
  GameOverEvent,
  GameState,
  GameStats,
  GarbagePacket,
  Handling,
  LockEvent,
  Mode,
  Outcome,
  Piece,
  PieceType,
  PuzzleGoal,
  Rules,
  RulesName,
  Status,
} from './engine/types.js';
export type { CellInfo } from './hooks/context.js';
export type { KeyAction, KeyMap } from './input/key-map.js';
export type { Messages, Plural } from './locales/messages.js';
export type { SoundOptions } from './sound/types.js';
export type { Choices, Offers, Picks } from './store/choices.js';
export type { Persist } from './store/persist/index.js';
export type { GameStorage } from './store/persist/slot.js';
export type { HighScore } from './store/scores.js';
export type { PlayerSettings } from './store/settings.js';
export type { GameActions, GameStore, GameStoreState } from './store/types.js';
export type { Theme } from './themes.js';

export { TetrominoError, type TetrominoErrorCode } from './error.js';
export { createGame, resumeGame } from './game.js';
export { createMatch } from './match/match.js';
export type { Match, MatchEvents, MatchOptions, MatchState } from './match/types.js';
export { verifyMatch } from './match/verify.js';
export { levelsOf } from './options/setup.js';
export { verifyReplay, type VerifyLimits } from './replay/verify.js';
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
} from './types.js';

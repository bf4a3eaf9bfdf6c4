export { TetrominoError, type TetrominoErrorCode } from '../engine/error.js';
export { createGame, resumeGame } from '../engine/game.js';
export { createMatch } from '../engine/match/match.js';
export type { ExpectedMatch, Match, MatchEvents, MatchOptions, MatchState } from '../engine/match/types.js';
export { verifyMatch } from '../engine/match/verify.js';
export { levelsOf } from '../engine/options/setup.js';
export { readReplay, type Replay } from '../engine/replay/read-replay.js';
export { verifyReplay, type VerifyLimits } from '../engine/replay/verify.js';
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
} from '../engine/types.js';

import { drive, type Bot, type Playable } from './drive.js';
import { createPilot } from './pilot.js';

/** What `createBot` makes without a `level`. By itself, it loads none of the search for attacks. */
export const createSurvivor = (game: Playable, piecesPerSecond: number): Bot =>
  drive(game, (seat, play) => createPilot(seat, play, piecesPerSecond));

import { resumeGame, verifyReplay } from 'tetromino-kit/engine';
import { expect, test } from 'vitest';
import stored from '../fixtures/replays-v1.json';

// Users hold strings like these. If one fails, the code is wrong, not the fixture.
test.each(stored)(
  'a format 1 replay of $options.rules, $options.mode opens with its result',
  ({ options, replay, result }) => {
    expect(verifyReplay(replay, options)).toMatchObject(result);
    expect(resumeGame(replay).getState()).toMatchObject(result);
  },
);

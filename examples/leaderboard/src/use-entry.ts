import { useState } from 'react';
import { postScore, type Problem, type Receipt } from './api';
import { loadUnsent, removeUnsent, saveUnsent, type FinishedGame } from './unsent';

/** A finished game, and how far it has got on its way to the table. */
export interface Submission extends FinishedGame {
  status: 'unsent' | 'sending' | 'accepted' | 'discarded';
  problem?: Problem;
  receipt?: Receipt;
}

/** The game that the form is for, and what can be done with it. */
export interface Entry {
  game: Submission | undefined;
  /** Whether another game is waiting behind this one. */
  hasMore: boolean;
  add: (game: FinishedGame) => void;
  send: (name: string) => Promise<void>;
  discard: () => void;
  /** Clears away the games that are done with, which brings up the next. */
  advance: () => void;
}

/** Whether a game needs nothing more from the player. */
export const isDone = ({ status }: Submission): boolean => status === 'accepted' || status === 'discarded';

/** The finished games, newest first. One that is done with stays until `advance`, so that its answer can be read. */
export function useEntry(onAnswer: (receipt?: Receipt) => void): Entry {
  const [games, setGames] = useState(() =>
    loadUnsent().map((game): Submission => ({ ...game, status: 'unsent' })),
  );
  const game = games.at(0);

  function update({ seed }: Submission, changes: Partial<Submission>): void {
    setGames((all) => all.map((each) => (each.seed === seed ? { ...each, ...changes } : each)));
  }

  return {
    game,
    hasMore: games.slice(1).some((each) => !isDone(each)),
    add(finished) {
      saveUnsent(finished);
      setGames((all) => [
        { ...finished, status: 'unsent' },
        ...all.filter(({ seed }) => seed !== finished.seed),
      ]);
    },
    async send(name) {
      if (game?.status !== 'unsent') return;
      update(game, { status: 'sending', problem: undefined });
      try {
        const receipt = await postScore({ name, seed: game.seed, replay: game.replay });
        removeUnsent(game);
        update(game, { status: 'accepted', receipt });
        onAnswer(receipt);
      } catch (error) {
        update(game, { status: 'unsent', problem: error as Problem });
        onAnswer();
      }
    },
    discard() {
      if (game?.status !== 'unsent') return;
      removeUnsent(game);
      update(game, { status: 'discarded' });
    },
    advance: () => setGames((all) => all.filter((each) => !isDone(each))),
  };
}

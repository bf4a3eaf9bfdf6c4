import { versusEnglish } from '../locales/en-versus.js';
import { english } from '../locales/en.js';
import type { GameKey, VersusKey } from '../locales/messages.js';
import { humansAmong, type Seated } from '../store/match/players.js';
import { useKit } from './context.js';
import { createText, type Text } from '../locales/text.js';

/** Writes the words of the game and those of a match. */
export type VersusText = Text<GameKey | VersusKey>;

const words = Object.assign({}, english, versusEnglish);

/** `useText`, with the words of a match too. */
export const useVersusText = (): VersusText => createText<GameKey | VersusKey>(words, useKit().messages);

/** What each player is called: their own name, or else one that no other has. */
export function namesOf(text: VersusText, players: readonly Seated[]): string[] {
  const isAlone = humansAmong(players).length === 1;
  return players.map(({ name, level, isRemote }, seat) => {
    if (name?.trim()) return name;
    if (isRemote) return text('opponent');
    if (!level) return isAlone ? text('ownName') : text('player', { count: seat + 1 });
    const hasTwin = players.some((other, index) => index !== seat && other.level === level);
    return hasTwin ? `${text(level)} ${text.number(seat + 1)}` : text(level);
  });
}

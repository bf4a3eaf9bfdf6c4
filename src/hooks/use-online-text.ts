import { onlineEnglish } from '../locales/en-online.js';
import { versusEnglish } from '../locales/en-versus.js';
import { english } from '../locales/en.js';
import type { GameKey, OnlineKey, VersusKey } from '../locales/messages.js';
import { useKit } from './context.js';
import { createText, type Text } from '../locales/text.js';

/** Writes the words of the game, of a match, and of one that is online. */
export type OnlineText = Text<GameKey | VersusKey | OnlineKey>;

const allWords = Object.assign({}, english, versusEnglish, onlineEnglish);

/** `useVersusText`, with the words of an online match too. */
export const useOnlineText = (): OnlineText =>
  createText<GameKey | VersusKey | OnlineKey>(allWords, useKit().messages);

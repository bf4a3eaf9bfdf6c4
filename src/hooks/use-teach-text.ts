import { boardEnglish } from '../locales/en-board.js';
import { teachEnglish } from '../locales/en-teach.js';
import type { TeachKey } from '../locales/messages.js';
import { useKit } from './context.js';
import { createText, type Text } from '../locales/text.js';

/** Writes the words of the teaching parts, and a board's. */
export type TeachText = Text<TeachKey | 'board'>;

const teachWords = Object.assign({}, boardEnglish, teachEnglish);

/** The text for those, which loads none of the game's words. */
export const useTeachText = (): TeachText => createText<TeachKey | 'board'>(teachWords, useKit().messages);

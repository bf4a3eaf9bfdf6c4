import { allEnglish, type SheetKey } from '../locales/en-sheets.js';
import type { GameKey } from '../locales/messages.js';
import { useKit } from './context.js';
import { createText, type Text } from '../locales/text.js';

/** `useText`, with the words of the sheets too. */
export const useSheetText = (): Text<GameKey | SheetKey> =>
  createText<GameKey | SheetKey>(allEnglish, useKit().messages);

import { allEnglish } from '../locales/en-sheets.js';
import type { MessageKey } from '../locales/messages.js';
import { useKit } from './context.js';
import { createText, type Text } from './use-text.js';

/** `useText`, with the words of the sheets too. */
export const useSheetText = (): Text<MessageKey> => createText(allEnglish, useKit().messages);

import { english, rootEnglish } from '../locales/en.js';
import type { GameKey } from '../locales/messages.js';
import { createText, type Text } from '../locales/text.js';
import { useKit } from './context.js';

/** The text for the nearest provider's `messages`. */
export const useText = (): Text => createText<GameKey>(english, useKit().messages);

/** The same, with only the words that the smallest game needs. */
export const useRootText = (): Text<keyof typeof rootEnglish> => createText(rootEnglish, useKit().messages);

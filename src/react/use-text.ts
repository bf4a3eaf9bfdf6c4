import { createText, type Text } from '../locales/text.js';
import { useGameContext } from './context.js';

/** The text for the nearest provider's `messages`. */
export const useText = (): Text => createText(useGameContext().messages);

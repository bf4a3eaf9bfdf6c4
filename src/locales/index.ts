import { onlineEnglish } from './en-online.js';
import { allEnglish } from './en-sheets.js';
import { teachEnglish } from './en-teach.js';
import { versusEnglish } from './en-versus.js';
import type { Messages } from './messages.js';

export type { Messages, Plural } from './messages.js';
export { ru } from './ru.js';
export { zh } from './zh.js';

/** English, which also fills the gaps of a partial `messages`. */
export const en: Messages = { ...allEnglish, ...versusEnglish, ...onlineEnglish, ...teachEnglish };

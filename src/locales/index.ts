import { coreText } from './en/core.js';
import { partsText } from './en/parts.js';
import { replayText } from './en/replay.js';
import { settingsText } from './en/settings.js';
import { statsText } from './en/stats.js';
import type { Messages } from './messages.js';

export type { Messages } from './messages.js';
export { ru } from './ru.js';
export { zh } from './zh.js';

/** English, which also fills the gaps of a partial `messages`. */
export const en: Messages = {
  locale: 'en',
  ...coreText,
  ...partsText,
  ...statsText,
  ...settingsText,
  ...replayText,
};

import { coreText, partsText, replayText, settingsText, statsText, type Messages } from './en.js';

export type { Messages } from './en.js';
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

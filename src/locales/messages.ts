// English comes in one file for each group of parts, so that a page loads only the words that it uses.
import type { coreText } from './en/core.js';
import type { partsText } from './en/parts.js';
import type { replayText } from './en/replay.js';
import type { settingsText } from './en/settings.js';
import type { statsText } from './en/stats.js';

/** Forms by `Intl.PluralRules` category, chosen by `{count}`. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

type AllText = typeof coreText &
  typeof partsText &
  typeof statsText &
  typeof settingsText &
  typeof replayText;

/** Every visible or spoken string. `{name}` marks a value, and `locale` goes to Intl. */
export interface Messages extends AllText {
  locale: string;
}

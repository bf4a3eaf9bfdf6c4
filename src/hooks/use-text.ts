import { refuse } from '../engine/check.js';
import type { Messages, Plural } from '../locales/messages.js';
import { useKit } from './context.js';

/** Writes messages and numbers in the host's language. */
export interface Text<Key> {
  /** A message with its `{placeholders}` filled in. `count` also chooses among plural forms. */
  (key: Key, values?: Record<string, string | number>): string;
  number: (value: number, fractionDigits?: number) => string;
  locale: string;
}

// Making a formatter takes far longer than using one, and the score is formatted all game long.
const numberFormats = /* @__PURE__ */ new Map<string, Intl.NumberFormat>();

function formatNumber(locale: string, value: number, digits = 0): string {
  let format = numberFormats.get(digits + locale);
  try {
    format ??= new Intl.NumberFormat(locale, {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  } catch {
    refuse('messages.locale', locale, 'a language tag such as "pt-BR"');
  }
  numberFormats.set(digits + locale, format);
  return format.format(value);
}

/** The text for these messages. `english` holds the keys that can be asked for, and fills any gap. */
export function createText<Key extends keyof Messages>(
  english: Record<Key, string | Plural>,
  messages: Partial<Messages> | undefined,
): Text<Key> {
  const locale = messages?.locale ?? 'en';
  const number = (value: number, digits?: number): string => formatNumber(locale, value, digits);

  function text(key: Key, values: Record<string, string | number> = {}): string {
    const own = messages?.[key];
    const message = own ?? english[key];
    const form =
      typeof message === 'string'
        ? message
        : (message[new Intl.PluralRules(own ? locale : 'en').select(+values.count)] ?? message.other);
    return form.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === 'number' ? number(value) : value;
    });
  }

  return Object.assign(text, { number, locale });
}

/** The text for the nearest provider's `messages`. */
export const useText = <Key extends keyof Messages>(english: Record<Key, string | Plural>): Text<Key> =>
  createText(english, useKit().messages);

import type { en } from './en.js';

/** Forms by `Intl.PluralRules` category, chosen by `{count}`. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** A translation with nothing left out. */
export type AllMessages = { [Key in keyof typeof en]: (typeof en)[Key] extends string ? string : Plural };

/** Any of the visible or spoken strings. `{name}` marks a value, `locale` goes to Intl, and what is left out is in English. */
export type Messages = { [Key in keyof AllMessages]?: AllMessages[Key] | undefined };

/** The name of a message. */
export type MessageKey = Exclude<keyof AllMessages, 'locale'>;

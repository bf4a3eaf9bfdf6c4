import {
  forwardRef,
  type ForwardedRef,
  type ForwardRefExoticComponent,
  type HTMLAttributes,
  type PropsWithoutRef,
  type ReactNode,
  type RefAttributes,
} from 'react';
import { isRightToLeft, languageTagOf } from '../../locales/text.js';
import { throwMissingProvider, useGameContext, type Appearance } from '../../react/context.js';
import { useSummary } from '../../react/use-selector.js';
import type { GameSummary } from '../../store/session/live-summary.js';

/** What every part passes on to its outer element. */
export type DivProps = HTMLAttributes<HTMLDivElement>;

/** A component with one outer element, which gets its ref. */
export type Part<Props> = ForwardRefExoticComponent<PropsWithoutRef<Props> & RefAttributes<HTMLDivElement>>;

/** Makes a part, with a display name that survives minifying. */
export function part<Props>(
  displayName: string,
  render: (props: PropsWithoutRef<Props>, ref: ForwardedRef<HTMLDivElement>) => ReactNode,
): Part<Props> {
  return Object.assign(forwardRef<HTMLDivElement, Props>(render), { displayName });
}

/** Joins the class names that are there. */
export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(' ');

/** The value of a data attribute that is either present or absent. */
export const flag = (on: unknown): '' | undefined => (on ? '' : undefined);

/** Whether pieces get their patterns, which the `contrast` theme has by default. */
export const showsPatterns = ({ theme, patterns }: Appearance): boolean => patterns ?? theme === 'contrast';

/** The attributes that choose a theme and a language, for an element with the class `tk-theme`. */
export function themeAttributes({
  theme = 'default',
  colorScheme = 'auto',
  patterns,
  messages,
}: Appearance): object {
  const lang = messages?.locale && languageTagOf(messages.locale);
  return {
    lang,
    dir: lang && isRightToLeft(lang) ? 'rtl' : undefined,
    'data-theme': theme,
    'data-color-scheme': colorScheme,
    'data-patterns': flag(showsPatterns({ theme, patterns })),
  };
}

/** The props of a part's outer element. Outside a `GameRoot`, it carries the theme itself. */
export function useOuterProps(name: string, { className, ...rest }: DivProps): DivProps {
  const context = useGameContext();
  return {
    ...(!context.themed && themeAttributes(context)),
    ...rest,
    className: classes(name, !context.themed && 'tk-theme', className),
  };
}

/**
 * What a part shows: its prop if that is given, and otherwise a slice of the game. `prop` names
 * both for the error when there is neither: `['Score', 'value']`.
 */
export function usePropOrGame<Value>(
  prop: [part: string, name: string],
  given: Value | undefined,
  selector: (summary: GameSummary) => Value,
): Value {
  const { seat } = useGameContext();
  const selected = useSummary(given === undefined ? seat : undefined, selector);
  if (given !== undefined) return given;
  return seat ? (selected as Value) : throwMissingProvider(`<${prop[0]}>`, `the ${prop[1]} prop`);
}

import type { CSSProperties, RefObject } from 'react';
import { useBrowserLayoutEffect } from './stable-values.js';

/** CSS variables for a `style` prop. */
export type Variables = CSSProperties & Record<`--${string}`, string | number | undefined>;

/**
 * Returns CSS variables for a `style` prop, and sets them through the DOM as well: a strict
 * Content-Security-Policy ignores the style attribute of server-rendered markup.
 */
export function useVariables(element: RefObject<HTMLElement | null>, variables: Variables): Variables {
  useBrowserLayoutEffect(() => {
    for (const [name, value] of Object.entries(variables))
      element.current?.style.setProperty(name, `${value ?? ''}`);
  });
  return variables;
}

/** The variables for a board's size. The usual size is left to the stylesheet, so it needs no inline style. */
export const sizeVariables = (columns: number, rows: number): Variables => ({
  '--_tk-columns': columns === 10 ? undefined : columns,
  '--_tk-rows': rows === 20 ? undefined : rows,
});

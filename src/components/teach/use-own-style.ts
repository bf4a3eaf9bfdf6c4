import { useRef, type CSSProperties, type RefObject } from 'react';
import { useBrowserLayoutEffect } from '../../hooks/react-helpers.js';

/**
 * Props for a style that a part cannot work without, and that pages without the part need not load. It is set
 * through the DOM as well: a strict Content-Security-Policy ignores the style attribute of server-rendered markup.
 */
export function useOwnStyle(style: CSSProperties): {
  style: CSSProperties;
  ref: RefObject<HTMLDivElement | null>;
} {
  const ref = useRef<HTMLDivElement>(null);
  useBrowserLayoutEffect(() => void Object.assign(ref.current?.style ?? {}, style));
  return { style, ref };
}

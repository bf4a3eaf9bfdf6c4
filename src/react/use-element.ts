import { useImperativeHandle, useRef, type ForwardedRef, type RefObject } from 'react';

/** A ref of one's own to an element whose ref is forwarded too. */
export function useElement(forwarded: ForwardedRef<HTMLDivElement>): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useImperativeHandle(forwarded, () => element.current as HTMLDivElement, []);
  return element;
}

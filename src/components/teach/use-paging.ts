import {
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type HTMLAttributes,
  type RefObject,
} from 'react';
import { useLatest } from '../../react/stable-values.js';
import { REDUCED_MOTION, whileVisible } from '../shared/while-visible.js';

/** Where a diagram stands, and what moves it. */
export interface Paging {
  index: number;
  /** Undefined where there is no such page. Turning by hand stops the playing. */
  back: (() => void) | undefined;
  forward: (() => void) | undefined;
  /** Undefined where it never plays by itself. */
  isPlaying: boolean | undefined;
  togglePlaying: () => void;
  /** For keys and swipes. */
  handlers: HTMLAttributes<HTMLElement>;
}

interface PagingOptions {
  comments: readonly string[];
  autoPlay: boolean | undefined;
  loop: boolean | undefined;
}

/** A page stands for this long, and longer for each character of a new comment. */
const PAGE_MS = 1000;
const CHARACTER_MS = 45;
const SWIPE_PX = 30;

function subscribeToReducedMotion(onChange: () => void): () => void {
  const query = window.matchMedia?.(REDUCED_MOTION);
  query?.addEventListener('change', onChange);
  return () => query?.removeEventListener('change', onChange);
}

/** The paging of a diagram with a comment for each page. */
export function usePaging(
  element: RefObject<HTMLElement | null>,
  { comments, autoPlay, loop }: PagingOptions,
): Paging {
  const last = comments.length - 1;
  const [wanted, setWanted] = useState(0);
  const [isStopped, setIsStopped] = useState(false);
  const prefersReducedMotion = useSyncExternalStore(
    subscribeToReducedMotion,
    () => !!window.matchMedia?.(REDUCED_MOTION).matches,
    () => false,
  );
  const touched = useRef<{ x: number; y: number }>(undefined);
  const index = Math.min(wanted, last);
  const hasEnded = index === last && !loop;
  const isPlaying = autoPlay && last > 0 && !prefersReducedMotion ? !isStopped && !hasEnded : undefined;
  const news = comments[index] === comments[index - 1] ? '' : comments[index];
  const stay = useLatest(PAGE_MS + CHARACTER_MS * news.length);

  useEffect(() => {
    if (!isPlaying || !element.current) return;
    return whileVisible(element.current, () => {
      const timer = setTimeout(() => setWanted(index < last ? index + 1 : 0), stay.current);
      return () => clearTimeout(timer);
    });
  }, [element, isPlaying, index, last, stay]);

  const turnTo = (page: number) => (): void => {
    setIsStopped(true);
    setWanted(page);
  };
  const back = index > 0 ? turnTo(index - 1) : loop ? turnTo(last) : undefined;
  const forward = index < last ? turnTo(index + 1) : loop ? turnTo(0) : undefined;
  const byKey: Record<string, (() => void) | undefined> = {
    ArrowLeft: back,
    ArrowRight: forward,
    Home: turnTo(0),
    End: turnTo(last),
  };

  return {
    index,
    back,
    forward,
    isPlaying,
    togglePlaying() {
      setIsStopped(!!isPlaying);
      if (hasEnded) setWanted(0);
    },
    handlers: {
      onKeyDown(event) {
        if (!Object.hasOwn(byKey, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        byKey[event.key]?.();
      },
      onPointerDown({ pointerType, isPrimary, clientX, clientY }) {
        touched.current = pointerType !== 'mouse' && isPrimary ? { x: clientX, y: clientY } : undefined;
      },
      onPointerUp({ clientX, clientY }) {
        const from = touched.current;
        touched.current = undefined;
        if (!from || Math.abs(clientX - from.x) < Math.max(SWIPE_PX, Math.abs(clientY - from.y))) return;
        (clientX < from.x ? forward : back)?.();
      },
    },
  };
}

import { useRef, useState, type ChangeEvent, type PointerEvent } from 'react';

/** The props that make a range input safe to scroll from. `value` is what it shows. */
export interface RangeInputProps {
  value: number;
  onChange: (event: ChangeEvent<HTMLInputElement>) => void;
  onPointerDown: (event: PointerEvent) => void;
  onPointerMove: (event: PointerEvent) => void;
  onPointerCancel: () => void;
  onTouchEnd: () => void;
  onTouchCancel: () => void;
}

/** A finger that is down, or that has gone on to scroll. */
interface Touch {
  readonly x: number;
  readonly y: number;
  /** The value under it. */
  draft?: number | undefined;
  isScroll?: boolean;
}

/** By this distance a browser has decided whether a touch scrolls. */
const DRAG_PX = 20;

/** Under a finger, a range input changes nothing until that lifts or drags along it, as the touch may turn out to be a scroll. */
export function useRangeInput(value: number, onChange: (value: number) => void): RangeInputProps {
  // A ref, as the change that a move brings comes before React has rendered that move.
  const touch = useRef<Touch>(undefined);
  const [shown, setShown] = useState<number>();

  function forget(): void {
    touch.current = undefined;
    setShown(undefined);
  }

  function accept(): void {
    const { draft = value, isScroll } = touch.current ?? {};
    if (!isScroll && draft !== value) onChange(draft);
    forget();
  }

  return {
    value: shown ?? value,
    onChange({ target }) {
      if (!touch.current) onChange(+target.value);
      else if (!touch.current.isScroll) {
        touch.current.draft = +target.value;
        setShown(+target.value);
      }
    },
    onPointerDown({ pointerType, clientX, clientY }) {
      forget();
      if (pointerType === 'touch') touch.current = { x: clientX, y: clientY };
    },
    onPointerMove({ clientX, clientY }) {
      const from = touch.current;
      if (!from || from.isScroll) return;
      if (Math.abs(clientX - from.x) > Math.max(DRAG_PX, 2 * Math.abs(clientY - from.y))) accept();
    },
    onPointerCancel() {
      if (touch.current) touch.current.isScroll = true;
      setShown(undefined);
    },
    onTouchEnd: accept,
    onTouchCancel: forget,
  };
}

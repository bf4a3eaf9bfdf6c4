import { useState, type ReactNode } from 'react';
import { NO_FORM } from './no-form.js';

interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  disabled: boolean;
  format: (value: number) => string;
  onChange: (value: number) => void;
}

/** A labelled slider. Under a finger it changes nothing until that lifts, as the touch may turn out to be a scroll. */
export function Slider({ label, value, min, max, disabled, format, onChange }: SliderProps): ReactNode {
  /** The value under a finger that is down, or that has gone on to scroll. */
  const [touch, setTouch] = useState<{ draft: number; isScroll?: boolean }>();
  const shown = touch && !touch.isScroll ? touch.draft : value;

  function lift(): void {
    if (shown !== value) onChange(shown);
    setTouch(undefined);
  }

  return (
    <label className="tk-field">
      {label}
      <span aria-hidden>{format(shown)}</span>
      <input
        {...NO_FORM}
        type="range"
        min={Math.min(min, value)}
        max={Math.max(max, value)}
        value={shown}
        disabled={disabled}
        aria-valuetext={format(shown)}
        onChange={({ target }) =>
          touch ? setTouch({ ...touch, draft: +target.value }) : onChange(+target.value)
        }
        onPointerDown={({ pointerType }) => setTouch(pointerType === 'touch' ? { draft: value } : undefined)}
        onPointerCancel={() => setTouch(touch && { ...touch, isScroll: true })}
        onTouchEnd={lift}
        onTouchCancel={() => setTouch(undefined)}
      />
    </label>
  );
}

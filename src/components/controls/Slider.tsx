import type { ReactNode } from 'react';
import { NO_FORM } from './no-form.js';
import { useRangeInput } from './use-range-input.js';

interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  disabled: boolean;
  format: (value: number) => string;
  onChange: (value: number) => void;
}

/** A labelled slider that a touch can scroll from. */
export function Slider({ label, value, min, max, disabled, format, onChange }: SliderProps): ReactNode {
  const range = useRangeInput(value, onChange);
  const shown = format(range.value);

  return (
    <label className="tk-field">
      {label}
      <span aria-hidden>{shown}</span>
      <input
        {...NO_FORM}
        type="range"
        min={Math.min(min, value)}
        max={Math.max(max, value)}
        disabled={disabled}
        aria-valuetext={shown}
        {...range}
      />
    </label>
  );
}

import { flag, part, useOuterProps, type DivProps } from './part.js';

/** The props of a part that shows one number. */
export interface FigureProps extends DivProps {
  /** A number to show instead of the game's. */
  value?: number | undefined;
}

/** A panel with a label and a value. */
export const Figure = /* @__PURE__ */ part<DivProps & { name: string; label: string; shown: string }>(
  'Figure',
  function Figure({ name, label, shown, children, ...rest }, ref) {
    return (
      <div {...useOuterProps(`${name} tk-panel`, rest)} ref={ref}>
        <span className="tk-label">{label}</span>{' '}
        <span className="tk-value" data-long={flag(shown.length > 6)}>
          {shown}
        </span>
        {children}
      </div>
    );
  },
);

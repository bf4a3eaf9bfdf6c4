import { useReducer, type ReactNode } from 'react';
import { RULE_SETS } from '../engine/rules/index.js';
import type { Handling } from '../engine/types.js';
import { useKit, useStore } from '../hooks/context.js';
import { useOverview } from '../hooks/use-overview.js';
import { useSettings } from '../hooks/use-settings.js';
import { useText } from '../hooks/use-text.js';
import { KeyBindings } from './settings/KeyBindings.js';
import { Button } from './shared/Button.js';
import { NO_FORM } from './shared/no-form.js';
import { part, showsPatterns, useOuterProps, type DivProps } from './shared/part.js';

const SLIDERS: [name: keyof Handling, min: number, max: number][] = [
  ['das', 1, 20],
  ['arr', 0, 6],
  ['softDropFactor', 1, 40],
];

/** Lets the player rebind keys, and set handling, sound, patterns and the ghost. Their choices win over the props. */
export const Settings = /* @__PURE__ */ part<DivProps>(
  'Settings',
  function Settings({ children, ...rest }, ref) {
    const text = useText();
    const store = useStore('<Settings>');
    const kit = useKit();
    const [settings, change] = useSettings();
    const { rules, tickRate, handling } = useOverview(store, ({ rules, tickRate, handling }) => ({
      rules,
      tickRate,
      handling,
    }));
    const { modern } = RULE_SETS[rules.extends];
    const [resets, countReset] = useReducer((count: number) => count + 1, 0);

    function toggle(name: 'sound' | 'patterns' | 'ghost', byDefault: boolean | undefined): ReactNode {
      const onChange = (on: boolean): void => change({ [name]: on });
      return (
        <label className="tk-field">
          {text(name)}
          <input
            {...NO_FORM}
            type="checkbox"
            checked={settings[name] ?? !!byDefault}
            onChange={({ target }) => onChange(target.checked)}
          />
        </label>
      );
    }

    function slider([name, min, max]: (typeof SLIDERS)[number]): ReactNode {
      const value = handling[name];
      const shown =
        name === 'softDropFactor'
          ? `×${text.number(value)}`
          : text('milliseconds', { count: (value * 1000) / tickRate });
      return (
        <label key={name} className="tk-field">
          {text(name)}
          <span aria-hidden>{shown}</span>
          <input
            {...NO_FORM}
            type="range"
            min={Math.min(min, value)}
            max={Math.max(max, value)}
            value={value}
            aria-valuetext={shown}
            onChange={({ target }) => change({ handling: { [name]: +target.value } })}
          />
        </label>
      );
    }

    function reset(): void {
      change(null);
      countReset();
    }

    return (
      <div {...useOuterProps('tk-settings', rest)} ref={ref}>
        <div className="tk-group">
          {toggle('sound', kit.root?.sound)}
          {toggle('patterns', showsPatterns(kit))}
          {rules.ghost && toggle('ghost', true)}
          {modern && <span className="tk-label">{text('handling')}</span>}
          {modern && SLIDERS.map(slider)}
          <Button onClick={reset}>{text('reset')}</Button>
        </div>
        <KeyBindings key={resets} onChange={(keys) => change({ keys })} />
        {children}
      </div>
    );
  },
);

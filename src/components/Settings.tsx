import { useReducer, type ReactNode } from 'react';
import { linkOf } from '../engine/link.js';
import type { Handling } from '../engine/types.js';
import { useKit, useStore } from '../hooks/context.js';
import { useExtras, useStill } from '../hooks/use-internals.js';
import { useText } from '../hooks/use-text.js';
import { settingsText } from '../locales/en/settings.js';
import { internalsOf, setPreferences } from '../store/internals.js';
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
    const text = useText(settingsText);
    const store = useStore('<Settings>');
    const kit = useKit();
    const preferences = useExtras(store, (extras) => extras.preferences) ?? {};
    const { rules, tickRate, actions } = useStill(store, ({ rules, tickRate, actions }) => ({
      rules,
      tickRate,
      actions,
    }));
    const { handling, ruleSet } = linkOf(store).play;
    const [resets, countReset] = useReducer((count: number) => count + 1, 0);

    function toggle(name: 'sound' | 'patterns' | 'ghost', byDefault: boolean | undefined): ReactNode {
      const onChange = (on: boolean): void => setPreferences(store, { [name]: on });
      return (
        <label className="tk-field">
          {text(name)}
          <input
            {...NO_FORM}
            type="checkbox"
            checked={preferences[name] ?? !!byDefault}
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
      function onChange(ticks: number): void {
        actions.setHandling({ [name]: ticks });
        setPreferences(store, { handling: { ...preferences.handling, [name]: ticks } });
      }
      return (
        <label key={name} className="tk-field">
          {text(name)}
          <span aria-hidden>{shown}</span>
          <input
            {...NO_FORM}
            type="range"
            min={min}
            max={max}
            value={value}
            aria-valuetext={shown}
            onChange={({ target }) => onChange(+target.value)}
          />
        </label>
      );
    }

    function reset(): void {
      const { extras, applyHandling } = internalsOf(store);
      extras.setState({ preferences: {} });
      applyHandling();
      countReset();
    }

    return (
      <div {...useOuterProps('tk-settings', rest)} ref={ref}>
        <div className="tk-group">
          {toggle('sound', kit.sound)}
          {toggle('patterns', showsPatterns(kit))}
          {rules.ghost && toggle('ghost', true)}
          {ruleSet.modern && <span className="tk-label">{text('handling')}</span>}
          {ruleSet.modern && SLIDERS.map(slider)}
          <Button onClick={reset}>{text('reset')}</Button>
        </div>
        <KeyBindings
          key={resets}
          onChange={(keys) => setPreferences(store, { keys: { ...preferences.keys, ...keys } })}
        />
        {children}
      </div>
    );
  },
);

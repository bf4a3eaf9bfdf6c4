import { useState, type ReactNode } from 'react';
import { Tetris } from 'tetromino-kit';
import 'tetromino-kit/styles.css';

const RULES = ['guideline', 'nes', 'console', 'winapi'] as const;
const MODES = ['marathon', 'sprint', 'ultra', 'dig', 'zen'] as const;

/** Menus for the rule set and the mode. */
export function RulesPicker(): ReactNode {
  const [rules, setRules] = useState<(typeof RULES)[number]>('guideline');
  const [mode, setMode] = useState<(typeof MODES)[number]>('marathon');
  return (
    <div style={{ display: 'grid', gap: 16 }}>
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16, alignItems: 'center' }}>
        <select aria-label="Rules" onChange={({ target }) => setRules(RULES[target.selectedIndex])}>
          {RULES.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <select aria-label="Mode" onChange={({ target }) => setMode(MODES[target.selectedIndex])}>
          {MODES.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
      {/* Without the key, a game in progress would be played out first. */}
      <Tetris key={rules + mode} rules={rules} mode={mode} style={{ height: 520 }} />
    </div>
  );
}

import type { ReactNode } from 'react';
import { Tetris, type RuleChanges } from 'tetromino-kit';
import 'tetromino-kit/styles.css';

const rules: RuleChanges = {
  extends: 'guideline',
  width: 12,
  height: 24,
  previews: 3,
  lineScores: [100, 300, 500, 800, 1500],
  // The twelve shapes of five cells. X stands for garbage, so the cross is C.
  shapes: {
    C: ['.#.', '###', '.#.'],
    F: ['.##', '##.', '.#.'],
    I: ['.....', '.....', '#####'],
    L: ['...#', '####'],
    N: ['##..', '.###'],
    P: ['##.', '###'],
    T: ['###', '.#.', '.#.'],
    U: ['#.#', '###'],
    V: ['#..', '#..', '###'],
    W: ['#..', '##.', '.##'],
    Y: ['..#.', '####'],
    Z: ['##.', '.#.', '.##'],
  },
  bag: 'CFILNPTUVWYZ',
};

/** Pieces of five cells, on a larger board. */
export function Pentominoes(): ReactNode {
  return (
    <Tetris
      rules={rules}
      demo
      messages={{ game: 'Pentominoes' }}
      style={{ height: 'min(600px, 100svh - 32px)' }}
    />
  );
}

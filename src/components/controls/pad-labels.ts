import { isStandard } from '../../input/pad-inputs.js';
import type { MessageKey } from '../../locales/messages.js';
import type { Text } from '../../locales/text.js';
import { partsOf, type PadAction, type PadInput } from '../../store/profile/pad-map.js';

const HAT: Record<string, MessageKey> = { up: 'padUp', down: 'padDown', left: 'padLeft', right: 'padRight' };
const STANDARD_DPAD: Record<number, MessageKey> = { 12: HAT.up, 13: HAT.down, 14: HAT.left, 15: HAT.right };

/** The name of an input. Players count from 1, as the system's own gamepad panel does. */
export function inputLabel(text: Text, pad: Gamepad, input: PadInput): string {
  const { kind, index, direction } = partsOf(input);
  if (kind === 'hat') return text(HAT[direction]);
  if (kind === 'axis') return text('padAxis', { number: index + 1, sign: direction === '-' ? '−' : '+' });
  return text((isStandard(pad) && STANDARD_DPAD[index]) || 'padButton', { number: index + 1 });
}

/** The name of an action. */
export const actionLabel = (text: Text, action: PadAction): string =>
  text(action === 'start' ? 'padStart' : action);

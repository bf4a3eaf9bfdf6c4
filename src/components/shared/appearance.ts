import { oneOf } from '../../engine/check.js';
import type { Appearance } from '../../react/context.js';
import { THEMES } from '../../themes.js';
import { checkOrWarn } from '../../report.js';

const checkTheme = oneOf([...THEMES, 'none']);
const checkColorScheme = oneOf(['auto', 'light', 'dark', 'inherit']);

/** A host's `theme`. One that does not exist gets a warning, and counts as left out. */
export const validTheme = (theme: unknown): Appearance['theme'] =>
  theme === undefined || theme === null ? undefined : checkOrWarn(() => checkTheme(theme, 'theme'));

/** A host's `colorScheme`. One that does not exist gets a warning, and counts as left out. */
export const validColorScheme = (scheme: unknown): Appearance['colorScheme'] =>
  scheme === undefined || scheme === null
    ? undefined
    : checkOrWarn(() => checkColorScheme(scheme, 'colorScheme'));

import { warn } from '../../development.js';

/** Warns if the element shows no sign of the kit's stylesheet. */
export function warnIfUnstyled(element: Element | null): void {
  if (!element?.isConnected || getComputedStyle(element).getPropertyValue('--_tk-columns')) return;
  warn("the stylesheet is missing. Add import 'tetromino-kit/styles.css' to your app.");
}

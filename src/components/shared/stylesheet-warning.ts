let warned = false;

/** Warns, once for the page, if the element shows no sign of the kit's stylesheet. */
export function warnIfUnstyled(element: Element | null): void {
  if (warned || !element?.isConnected || getComputedStyle(element).getPropertyValue('--_tk-columns')) return;
  warned = true;
  console.warn(
    "tetromino-kit: the stylesheet is missing. Add import 'tetromino-kit/styles.css' to your app.",
  );
}

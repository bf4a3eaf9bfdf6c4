/** Hands an error to the page's error handlers without breaking what was going on. */
export function report(error: unknown): void {
  if (typeof reportError === 'function') reportError(error);
  else console.error(error);
}

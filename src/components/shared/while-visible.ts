/** The media query of someone who does not want motion. */
export const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

/**
 * Keeps something running while `element` is on screen, in a visible tab, for someone who does not mind motion.
 * `run` begins it and returns what stops it. For someone who does mind, `showStill` is called in its place. This
 * returns what ends it all.
 */
export function whileVisible(element: Element, run: () => () => void, showStill?: () => void): () => void {
  const page = element.ownerDocument;
  const reducedMotion = page.defaultView?.matchMedia?.(REDUCED_MOTION);
  let onScreen = typeof IntersectionObserver === 'undefined';
  let stop: (() => void) | undefined;

  function update(): void {
    stop?.();
    stop = undefined;
    if (!onScreen || page.visibilityState === 'hidden') return;
    if (reducedMotion?.matches) showStill?.();
    else stop = run();
  }

  const observer = onScreen
    ? undefined
    : new IntersectionObserver((entries) => {
        onScreen = entries[entries.length - 1].isIntersecting;
        update();
      });
  observer?.observe(element);
  reducedMotion?.addEventListener('change', update);
  page.addEventListener('visibilitychange', update);
  update();
  return () => {
    observer?.disconnect();
    reducedMotion?.removeEventListener('change', update);
    page.removeEventListener('visibilitychange', update);
    stop?.();
  };
}

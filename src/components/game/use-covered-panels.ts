import { useEffect } from 'react';
import { listen, stopAll } from '../../dom.js';

const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** The room that a panel's writing takes. A label ends with its letters, but a value may grow to fill its box. */
function boxOf(writing: Element): DOMRect {
  if (writing.matches('.tk-value')) return writing.getBoundingClientRect();
  const letters = writing.ownerDocument.createRange();
  letters.selectNodeContents(writing);
  return letters.getBoundingClientRect();
}

function markCovered(stage: Element, cards: readonly Element[]): void {
  const boxes = cards.map((card) => card.getBoundingClientRect());
  const panels = [...stage.querySelectorAll('.tk-panel')];
  // Everything is measured before anything is marked, so that the page is laid out once.
  const covered = panels.filter((panel) =>
    [...panel.querySelectorAll('.tk-label, .tk-value')].some((writing) =>
      boxes.some((box) => overlap(box, boxOf(writing))),
    ),
  );
  for (const panel of panels) panel.toggleAttribute('data-covered', covered.includes(panel));
}

/**
 * Gives `data-covered` to each panel of a stage whose writing a card reaches, so that no half of a word or number shows.
 * A card's size depends on its words and on a host's children, which a stylesheet cannot know. In play nothing is measured.
 */
export function useCoveredPanels(ref: { readonly current: HTMLElement | null }): void {
  // After every render, as another mode has other panels.
  useEffect(() => {
    const stage = ref.current;
    const root = stage?.closest<HTMLElement>('.tk-root');
    // jsdom has no ResizeObserver.
    if (!stage || !root || typeof ResizeObserver === 'undefined') return;
    const layers = [...root.querySelectorAll('.tk-overlay, .tk-menu')];
    const cards = (): Element[] =>
      layers.flatMap((layer) => [...layer.querySelectorAll(':scope > .tk-card')]);
    const mark = (): void => markCovered(stage, cards());
    const sizes = new ResizeObserver(mark);

    // Each new observation is reported at once, before the next paint.
    const watchSizes = (): void => {
      sizes.disconnect();
      for (const element of [stage, ...cards()]) sizes.observe(element);
    };
    const changes = new MutationObserver(watchSizes);
    for (const layer of layers) changes.observe(layer, { childList: true });
    watchSizes();

    return stopAll(
      // A card may spring up to its size, and a tall one scrolls.
      listen(root, 'animationend', ({ target }) => cards().includes(target as Element) && mark()),
      listen(root, 'scroll', mark, true),
      () => changes.disconnect(),
      () => sizes.disconnect(),
    );
  });
}

import { focus, listen, stopAll, type Stop } from '../dom.js';

const FOCUSABLE = 'a[href],button,input,select,summary,textarea,[tabindex]';

/** The controls inside an element that Tab stops at, in order. */
export const tabStopsIn = (element: Element): HTMLElement[] =>
  [...element.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) => control.tabIndex >= 0 && !control.matches(':disabled') && !control.closest('[hidden]'),
  );

/** Keeps the focus in a dialog that covers the game: Tab wraps around in it, and Escape does nothing but `close`. */
export function trapFocus(game: HTMLElement, sheet: HTMLElement, close: () => void): Stop {
  function wrapFocus(event: KeyboardEvent): void {
    const stops = tabStopsIn(sheet);
    const [from, to] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
    if (event.target !== from && event.target !== sheet && event.target !== game) return;
    event.preventDefault();
    to?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isInSheet = sheet.contains(event.target as Node);
    if (event.defaultPrevented || !(isInSheet || event.target === game)) return;
    if (event.code === 'Tab') wrapFocus(event);
    else if (event.code === 'Escape') {
      // Neither the game nor a host's dialog around it may take this for its own Escape.
      event.preventDefault();
      event.stopPropagation();
      close();
    } else if (!isInSheet) {
      // A click on the game beside the sheet has taken the focus out of it.
      event.stopPropagation();
      focus(sheet);
    }
  }

  return stopAll(
    listen(sheet, 'keydown', onKeyDown),
    listen(game, 'keydown', (event) => event.target === game && onKeyDown(event), true),
  );
}

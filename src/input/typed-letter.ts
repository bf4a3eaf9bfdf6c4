type Keys = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** What a key types, in upper case. On a layout with no Latin letters, a key counts by its place. */
export const typedLetter = ({ key, code }: Keys): string =>
  /^[ -~\p{Script=Latin}]$/u.test(key) ? key.toUpperCase() : code.replace('Key', '');

/** Whether a key press is Ctrl+Z or ⌘Z. With Shift it means redo, and Ctrl with Alt is AltGr. */
export const isUndoShortcut = (event: Keys): boolean =>
  (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && typedLetter(event) === 'Z';

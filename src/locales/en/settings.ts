/** The words of `Settings`. */
export const settingsText = {
  keys: 'Keys',
  pressKey: 'Press a key…',
  noKey: 'No key',
  keyConflict: '{key} was the key for “{action}”, and now belongs to “{winner}”.',
  handling: 'Handling',
  das: 'Repeat delay',
  arr: 'Repeat interval',
  softDropFactor: 'Soft drop speed',
  milliseconds: '{count} ms',
  sound: 'Sound',
  patterns: 'Piece patterns',
  ghost: 'Ghost piece',
  reset: 'Reset to defaults',
};

/** A default key for each button, for a bot that plays through key events. */
export const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  softDrop: 'ArrowDown',
  hardDrop: 'Space',
  rotateCw: 'KeyX',
  rotateCcw: 'KeyZ',
  rotate180: 'KeyA',
  hold: 'KeyC',
};

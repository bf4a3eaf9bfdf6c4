export { boardToSvg } from '../image/board-to-svg.js';
export type { BoardPicture, SvgOptions } from '../image/picture.js';

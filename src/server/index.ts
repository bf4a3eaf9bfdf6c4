export { VersusRoom, type OnlineMatchResult } from './versus-room.js';

export { VersusRoom, type RoomResult } from './versus-room.js';

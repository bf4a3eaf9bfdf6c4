export { VersusRoom, type RoomResult } from '../online/versus-room.js';

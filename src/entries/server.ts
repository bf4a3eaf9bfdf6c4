export type { AbandonReason } from '../online/protocol.js';
export type { VersusRoomOptions } from '../online/room/settings.js';
export { VersusRoom, type AbandonedMatch, type RoomResult } from '../online/room/versus-room.js';

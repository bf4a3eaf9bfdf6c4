import type { SessionStatus } from './types.js';

/** Whether a session is playing or is counting down to it, and so has something to pause. */
export const isLive = ({ status, countdown }: Pick<SessionStatus, 'status' | 'countdown'>): boolean =>
  status === 'playing' || !!countdown;

import { stripInvisible } from '../engine/strip-invisible.js';

/** The most characters that a room's code may have. */
export const MAX_CODE_LENGTH = 64;

/** A code without the spaces and invisible characters that come along when it is pasted. */
export const trimCode = (code: string): string => stripInvisible(code).trim();

/** The form in which codes are compared. Changing the case both ways also makes ß, ẞ and SS the same. */
export const foldCode = (code: string): string =>
  trimCode(code.normalize('NFKC')).toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');

/** Whether a code is past the limit. */
export const isCodeTooLong = (code: string): boolean => [...trimCode(code)].length > MAX_CODE_LENGTH;

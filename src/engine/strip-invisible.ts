/** Pasted text without the characters that nobody can see, such as soft hyphens and direction marks. */
export const stripInvisible = (text: string): string => text.replace(/[\p{DI}\p{Cf}]/gu, '');

/** The kind of an error. */
export type TetrominoErrorCode =
  | 'invalid-option'
  | 'invalid-replay'
  | 'replay-too-new'
  | 'replay-mismatch'
  | 'unknown-rules'
  | 'limit-exceeded'
  | 'invalid-fumen'
  | 'missing-provider';

/** What the kit throws at bad input. The message names the bad value and what would be right. */
export class TetrominoError extends Error {
  override name = 'TetrominoError';
  declare readonly code: TetrominoErrorCode;

  constructor(code: TetrominoErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Any value as short text for a message. It may come from a stranger, so this never throws. */
export function quote(value: unknown): string {
  let text: string;
  try {
    text = typeof value === 'number' ? `${value}` : (JSON.stringify(value) ?? typeof value);
  } catch {
    text = typeof value;
  }
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}

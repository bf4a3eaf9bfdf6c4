const TIMEOUT_MS = 6000;

/** Why a call failed, in a player's words. `isFinal` means that asking again cannot help. */
export class Problem extends Error {
  constructor(message, isFinal = false) {
    super(message);
    this.isFinal = isFinal;
  }
}

/** Calls the server, and throws a `Problem` if that fails or takes too long. */
export async function api(method, path, body) {
  let response;
  let answer;
  try {
    response = await fetch(`/api/${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    answer = await response.json();
  } catch ({ name }) {
    throw new Problem(
      name === 'TimeoutError' ? 'The server is not answering.' : 'The server cannot be reached.',
    );
  }
  if (response.ok) return answer;
  // A 400 is about the name, which the player can change.
  throw new Problem(
    answer.refusal ?? 'The server has a problem.',
    !!answer.refusal && response.status !== 400,
  );
}

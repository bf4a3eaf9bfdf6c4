/** Code that most pages never need, and so is fetched only when one does. */
export interface Lazy<Module> {
  readonly fetch: () => Promise<Module>;
  module?: Module;
}

/** Hands an error to the page's error handlers without breaking what was going on. */
export function report(error: unknown): void {
  if (typeof reportError === 'function') reportError(error);
  else console.error(error);
}

/**
 * Calls `then` with the module, at once if it is here already, or with null if it cannot be fetched.
 * The returned function calls that off.
 */
export function load<Module>(lazy: Lazy<Module>, then: (module: Module | null) => void): () => void {
  let wanted = true;
  if (lazy.module) then(lazy.module);
  else {
    void lazy
      .fetch()
      .then((module) => (lazy.module = module), report)
      .then((module) => wanted && then(module ?? null));
  }
  return () => {
    wanted = false;
  };
}

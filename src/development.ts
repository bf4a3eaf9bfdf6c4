let development = false;
let devServer = false;
// A bundler replaces `process.env.NODE_ENV` and defines no `process`, so `typeof` cannot guard this.
// Written so, a production build folds both flags to false and drops what they guard.
try {
  if (process.env.NODE_ENV !== 'production') development = true;
  if (process.env.NODE_ENV === 'development') devServer = true;
} catch {
  // Loaded with no bundler at all, which counts as production.
}

/** Whether this is anything but a production build. */
export const isDevelopment: boolean = development;

/** Whether this is a development server, as opposed to a test or a production build. */
export const isDevServer: boolean = devServer;

const warned = /* @__PURE__ */ new Set<string>();

/** Tells the developer of a mistake, once for each message. Call it under `isDevelopment`. */
export function warn(message: string): void {
  if (warned.has(message)) return;
  warned.add(message);
  console.warn(`tetromino-kit: ${message}`);
}

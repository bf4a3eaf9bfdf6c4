/** The game that the page plays and the server expects. */
export const OPTIONS = { mode: 'ultra' };

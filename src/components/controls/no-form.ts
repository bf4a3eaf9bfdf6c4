/** Props for a field. It names a form that does not exist, so that Enter cannot submit a host's form around the game. */
export const NO_FORM = { form: 'tk-no-form', className: 'tk-input' };

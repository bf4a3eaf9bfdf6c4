// Without a file of its own here, Vitest would use the kit's configuration from two folders up.
export default {};

import { lowSpecificity } from './scripts/postcss-low-specificity.js';

export default { plugins: [lowSpecificity] };

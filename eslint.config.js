import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** For each folder of src/, the other folders that it may import. Imports run one way. */
const LAYERS = {
  engine: [],
  locales: ['engine'],
  bot: ['engine'],
  fumen: ['engine'],
  online: ['engine'],
  server: ['engine', 'online'],
  input: ['engine'],
  sound: ['engine', 'input'],
  store: ['engine', 'input', 'bot', 'online'],
  hooks: ['engine', 'input', 'store', 'locales'],
  components: ['engine', 'input', 'store', 'locales', 'hooks', 'bot', 'sound', 'online'],
};

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const banned = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${banned.join('|')})/|^tetromino-kit`,
      message: `${layer} may import only: ${allowed.join(', ') || 'itself'}.`,
    },
    ...(['hooks', 'components'].includes(layer)
      ? []
      : [{ regex: '^react', message: `${layer} has no React.` }]),
    ...(['store', 'server'].includes(layer)
      ? []
      : [{ regex: '^@colyseus', message: `${layer} has no Colyseus.` }]),
  ];
  return {
    files: [`src/${layer}/**`],
    // That entry's file stands beside the protocol, and exports a component.
    ignores: ['**/*.stories.tsx', 'src/online/index.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

/** What scripts/playground/page.js and the browser tests put on the page's window. */
const PAGE_GLOBALS =
  'React h kit show store locales createBot createRoot createPortal hydrateRoot axe clicks heard calls mutations';

export default defineConfig(
  { ignores: ['**/dist', '**/.next', '**/next-env.d.ts', 'storybook-static'] },
  js.configs.recommended,
  {
    files: ['**/*.{js,jsx,cjs}'],
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { ecmaFeatures: { jsx: true } },
    },
    rules: { 'no-unused-vars': ['error', { varsIgnorePattern: '^_$', argsIgnorePattern: '^_$' }] },
  },
  {
    files: ['test/browser/**'],
    languageOptions: {
      globals: Object.fromEntries(PAGE_GLOBALS.split(' ').map((name) => [name, 'readonly'])),
    },
  },
  { files: ['test/package/jest-app/**'], languageOptions: { sourceType: 'commonjs', globals: globals.jest } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.recommended, reactHooks.configs.flat.recommended],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
    },
  },
  layerRules,
  {
    files: ['src/**'],
    rules: { 'no-restricted-globals': ['error', { name: 'process', message: 'A browser may have none.' }] },
  },
  {
    files: ['src/components/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportDeclaration[source.value=/link\\.js$/]',
          message: "A store's private side is for hooks.",
        },
      ],
    },
  },
  {
    // A host can copy any of these and change it. The demo's survivor is `createBot` without a level, and its `storeFrom` is `createGameStore` without replays.
    files: ['src/components/{tetris,screens}/**'],
    ignores: ['**/*.stories.tsx'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex:
                '^(?!react$|\\./|\\.\\./\\.\\./(\\w+/)?index\\.js$|\\.\\./\\.\\./(bot/survivor|store/game-store)\\.js$)',
              message: 'Tetris and the default screens use only what a host can import.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['src/engine/**', 'src/bot/**', 'src/online/**'],
    // It only spreads a search over time.
    ignores: ['src/bot/suggest/suggest.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        'process',
        'window',
        'document',
        'performance',
        'Date',
        'setTimeout',
        'setInterval',
      ],
      'no-restricted-properties': [
        'error',
        ...['random', 'pow', 'exp', 'log'].map((property) => ({ object: 'Math', property })),
      ],
    },
  },
);

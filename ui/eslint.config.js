// Run from the project's root, so that it covers the tests and the scripts too.
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

export default [
  { ignores: ['**/dist/', '**/node_modules/', '**/target/', '**/test-results/'] },
  js.configs.recommended,
  ...ts.configs.recommended,
  ...svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    rules: {
      'no-nested-ternary': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: '[left.type="ArrayPattern"][right.type="ArrayExpression"][operator="="]',
          message: 'Assign one value at a time.',
        },
        { selector: '[id.type="ArrayPattern"][init.type="ArrayExpression"]', message: 'Declare one value at a time.' },
        { selector: 'ArrowFunctionExpression > SequenceExpression', message: 'Write statements.' },
        {
          selector: 'CallExpression[callee.name="expect"] > ArrayExpression:not(:has(SpreadElement))',
          message: 'Expect one fact at a time.',
        },
      ],
    },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
];

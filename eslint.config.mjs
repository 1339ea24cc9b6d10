import js from '@eslint/js';
import tseslint from 'typescript-eslint';

/** Each folder of server/src may import only those listed before it. */
const LAYERS = [
  'text',
  'format',
  'language',
  'corpus',
  'suggest',
  'graph',
  'checks',
  'exchange',
  'analysis',
  'editing',
  'team',
  'views',
  'service',
  'protocol',
  'node',
  'lsp',
  'cli',
];
const OUTER = ['node', 'lsp', 'cli'];

const restrict = (patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const layers = LAYERS.map((layer, at) => ({
  files: [`server/src/${layer}/**`],
  rules: restrict([
    {
      regex: `^(\\.\\./)+(${[...LAYERS.slice(at + 1), 'client'].join('|')})/`,
      message: 'Imports point one way: see docs/architecture.md.',
    },
    ...(OUTER.includes(layer)
      ? []
      : [
          {
            regex: '^(node:|vscode$|vscode-language(client|server)($|/))',
            message: 'The core knows no files, processes or protocol.',
          },
        ]),
  ]),
}));

export default tseslint.config(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['client/**/*.{ts,tsx}', 'server/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-require-imports': ['error', { allowAsImport: true }],
      eqeqeq: 'error',
    },
  },
  ...layers,
  {
    files: ['client/src/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex:
                'server/src/(text|format/(?!decode|input-error|limits)|language|corpus|analysis|suggest|graph/(?!render/draw)|checks|exchange|team/(?!report)|service|cli)',
              allowTypeImports: true,
              message: 'The client holds no linguistics. Send a request.',
            },
          ],
        },
      ],
    },
  },
  { files: ['**/*.mjs'], languageOptions: { globals: { process: 'readonly', console: 'readonly' } } },
);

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

/** What an adapter may import of the service. The rest is the code of its jobs. */
const SERVICE_ENTRANCES = ['service', 'jobs', 'context', 'project-file', 'sentence-view'];

/** Forbids every kind of import whose path matches. `no-restricted-imports` does not see `import()`. */
const noImport = (path, message, kinds = '') => ({
  selector: `:matches(ImportDeclaration${kinds}, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)[source.value=/${path.replaceAll('/', '\\x2F')}/]`,
  message,
});
const VALUES_ONLY = '[importKind=value]';

const layers = LAYERS.map((layer) => ({
  files: [`server/src/${layer}/**`],
  rules: {
    'no-restricted-syntax': [
      'error',
      ...importRules(layer),
      { selector: 'ObjectExpression > Property[key.name=newText]', message: 'Build edits with format/edits.ts.' },
    ],
  },
}));

function importRules(layer) {
  const later = [...LAYERS.slice(LAYERS.indexOf(layer) + 1), 'client'].join('|');
  const oneWay = noImport(`^(\\.\\./)+(${later})(/|$)`, 'Imports point one way: see docs/architecture.md.');
  if (!OUTER.includes(layer))
    return [
      oneWay,
      noImport(
        '^(node:|vscode$|vscode-language(client|server)($|/))',
        'The core knows no files, processes or protocol.',
      ),
    ];
  if (layer === 'node') return [oneWay];
  const jobCode = `/(service/(?!(${SERVICE_ENTRANCES.join('|')})$)|corpus/corpus$)`;
  return [
    oneWay,
    noImport(jobCode, 'An adapter runs a job, and reads a corpus, only through the service.', VALUES_ONLY),
  ];
}

export default tseslint.config(
  { ignores: ['dist', '.cache', 'server/training/.venv'] },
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
  { files: ['server/src/format/edits.ts'], rules: { 'no-restricted-syntax': ['error', ...importRules('format')] } },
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

// Bundles everything into dist/. Name bundles to build only those: node scripts/build.mjs cli webview
import { existsSync } from 'node:fs';
import { build } from 'esbuild';

const shared = {
  bundle: true,
  minify: true,
  keepNames: false,
  target: 'es2022',
  logLevel: 'warning',
  mainFields: ['module', 'main'],
};

/** WordNet is a bundle of its own, so that no other pays to load it. */
const wordnetApart = {
  name: 'WordNet apart',
  setup: (plugin) => plugin.onResolve({ filter: /^\.\/wordnet$/ }, () => ({ path: './wordnet.js', external: true })),
};
const node = { ...shared, platform: 'node', format: 'cjs', external: ['vscode'], plugins: [wordnetApart] };

const bundles = {
  cli: {
    ...node,
    entryPoints: ['server/src/cli/main.ts'],
    outfile: 'dist/qamr.js',
    banner: { js: '#!/usr/bin/env node' },
  },
  server: { ...node, entryPoints: ['server/src/lsp/node-main.ts'], outfile: 'dist/server.js' },
  wordnet: { ...node, plugins: [], entryPoints: ['server/src/english/wordnet.ts'], outfile: 'dist/wordnet.js' },
  extension: { ...node, entryPoints: ['client/src/node-main.ts'], outfile: 'dist/extension.js' },
  webview: {
    ...shared,
    entryPoints: ['client/src/webview/main.tsx'],
    outfile: 'dist/webview.js',
    loader: { '.ttf': 'file' },
  },
};

const asked = process.argv.slice(2);
await Promise.all(
  Object.entries(bundles)
    .filter(([name, { entryPoints }]) => (asked.length === 0 || asked.includes(name)) && existsSync(entryPoints[0]))
    .map(([, options]) => build(options)),
).catch(() => process.exit(1));

// Bundles everything into dist/. Name bundles to build only those: node scripts/build.mjs cli webview
import { chmodSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { toJsonSchema } from '@valibot/to-json-schema';
import { build } from 'esbuild';
import { require as requireTypeScript } from 'tsx/cjs/api';

const shared = {
  bundle: true,
  minify: true,
  metafile: true,
  target: 'es2022',
  logLevel: 'warning',
  // The ES builds of these two use import.meta under Node, which a CommonJS bundle lacks.
  alias: { fflate: 'fflate/browser', tinyglobby: createRequire(import.meta.url).resolve('tinyglobby') },
};

/** WordNet is a bundle of its own, so that no other pays to load it. */
const wordnetApart = {
  name: 'WordNet apart',
  setup: (plugin) => plugin.onResolve({ filter: /^\.\/wordnet$/ }, () => ({ path: './wordnet.js', external: true })),
};
const commonJs = { ...shared, format: 'cjs', external: ['vscode'] };
const node = { ...commonJs, platform: 'node', mainFields: ['module', 'main'], plugins: [wordnetApart] };

/** The runtime's ES build has its loader inside, and is given its WebAssembly as bytes, so its own address is unused. */
const runtime = {
  alias: { 'onnxruntime-web/wasm': './node_modules/onnxruntime-web/dist/ort.wasm.bundle.min.mjs' },
  define: { 'import.meta.url': '"https://qamr.invalid/"' },
};
const RUNTIME_FILE = 'ort-wasm-simd-threaded.wasm';

const bundles = {
  cli: { ...node, entryPoints: { qamr: 'server/src/cli/main.ts' }, banner: { js: '#!/usr/bin/env node' } },
  server: { ...node, entryPoints: { server: 'server/src/lsp/node-main.ts' } },
  wordnet: { ...node, plugins: [], entryPoints: { wordnet: 'server/src/text/wordnet.ts' } },
  model: { ...node, ...runtime, entryPoints: { 'model-worker': 'server/src/node/model-worker.ts' } },
  library: { ...node, entryPoints: { library: 'server/src/node/library.ts' } },
  extension: { ...node, entryPoints: { extension: 'client/src/node-main.ts' } },
  web: {
    ...commonJs,
    entryPoints: { web: 'client/src/web-main.ts' },
    define: runtime.define,
    alias: {
      ...runtime.alias,
      'csv-parse/sync': 'csv-parse/browser/esm/sync',
      'csv-stringify/sync': 'csv-stringify/browser/esm/sync',
    },
  },
  webview: { ...shared, entryPoints: { webview: 'client/src/webview/main.tsx' }, loader: { '.ttf': 'file' } },
};

/** The licence of each package that has code in a bundle. */
function notices(results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const sections = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const texts = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
    return [`${name} ${version} (${license})`, ...texts.map((file) => readFileSync(`${folder}/${file}`, 'utf8'))].join(
      '\n\n',
    );
  });
  const introduction = 'This package holds code from the packages below. server/models has the licences of its models.';
  // WordNet's licence stands only in the comments that head its data.
  const wordnet = readFileSync('node_modules/wink-lexicon/src/wn-senses.js', 'utf8').match(
    /^\/\/ This data[^]*?\n(?!\/\/)/m,
  )[0];
  return [introduction, ...sections, wordnet.replace(/^\/\/ ?/gm, '')].join(`\n\n${'-'.repeat(80)}\n\n`);
}

const asked = process.argv.slice(2);
const chosen = Object.keys(bundles).filter((name) => asked.length === 0 || asked.includes(name));
const outcomes = await Promise.allSettled(chosen.map((name) => build({ ...bundles[name], outdir: 'dist' })));
if (outcomes.some(({ status }) => status === 'rejected')) process.exit(1);
if (chosen.includes('cli')) chmodSync('dist/qamr.js', 0o755);
if (chosen.includes('model')) copyFileSync(`node_modules/onnxruntime-web/dist/${RUNTIME_FILE}`, `dist/${RUNTIME_FILE}`);
if (chosen.includes('library')) {
  // Both module systems share one copy, and so one model.
  const names = Object.keys(createRequire(import.meta.url)('../dist/library.js')).join(', ');
  writeFileSync('dist/library.mjs', `import library from './library.js';\nexport const { ${names} } = library;\n`);
}
if (asked.length === 0 || asked.includes('types')) {
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const entry = { filePath: 'server/src/node/library.ts', output: { noBanner: true, exportReferencedTypes: false } };
  const [bundled] = generateDtsBundle([entry], { preferredConfigPath: 'tsconfig.json' });
  // The list of formats is there for its keys. The modules that it loads are private, and are not in the package.
  const types = bundled.replace(/typeof import\("\.[^"]*"\)/g, 'unknown');
  for (const ending of ['d.ts', 'd.mts']) writeFileSync(`dist/library.${ending}`, types);
}
if (asked.length === 0) {
  writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices(outcomes.map(({ value }) => value)));
  const { settingsSchema } = requireTypeScript('../server/src/settings.ts', import.meta.url);
  const { CHECKS } = requireTypeScript('../server/src/checks/index.ts', import.meta.url);
  writeFileSync(
    'dist/qamr.schema.json',
    JSON.stringify({ ...toJsonSchema(settingsSchema(CHECKS)), allowComments: true }),
  );
}

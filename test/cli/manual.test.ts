import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import manifest from '../../package.json';
import { extensionPage, slugOf } from '../../scripts/extension-page';
import { parseSettings } from '../../server/src/service/project-file';
import { blocksOf } from '../support/blocks';
import { QAMR } from '../support/cli';
import { ROOT, scratch } from '../support/files';

const PAGES = [
  'README.md',
  ...['docs', 'docs/reference', 'media/walkthrough'].flatMap((folder) =>
    readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`),
  ),
].filter((name) => name.endsWith('.md'));
const textOf = (page: string) => readFileSync(join(ROOT, page), 'utf8');
const examples = (page: string, language: string) =>
  [...textOf(page).matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, 'g'))].map((found) => found[1]);

describe('the manual', () => {
  for (const page of PAGES.filter((each) => examples(each, 'sh').length > 0)) {
    it(`has commands in ${page} that run, in order, on a copy of the samples`, () => {
      const [cwd, bin] = [scratch(), scratch()];
      cpSync(join(ROOT, 'samples'), cwd, { recursive: true });
      symlinkSync(QAMR, join(bin, 'qamr'));
      const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };
      const { status, stderr } = spawnSync('bash', ['-euxo', 'pipefail', '-c', examples(page, 'sh').join('\n')], {
        cwd,
        env,
        encoding: 'utf8',
      });
      assert.equal(status, 0, stderr);
    });
  }

  for (const [at, example] of examples('docs/reference/library.md', 'js').entries()) {
    it(`has a script ${at + 1} in docs/reference/library.md that prints what its comments say`, () => {
      const name = example.includes('require(') ? 'example.cjs' : 'example.mjs';
      const cwd = scratch({ [name]: example });
      cpSync(join(ROOT, 'samples'), cwd, { recursive: true });
      mkdirSync(join(cwd, 'node_modules'));
      symlinkSync(ROOT, join(cwd, 'node_modules/qamr'));
      const { status, stdout, stderr } = spawnSync(process.execPath, [name], { cwd, encoding: 'utf8' });
      assert.equal(status, 0, stderr);
      assert.deepEqual(stdout.trimEnd().split('\n'), example.match(/(?<=\/\/ → ).*/g));
    });
  }

  it('has examples of the format and the project file that can be read', async () => {
    for (const page of ['README.md', 'docs/annotator.md', 'docs/reference/format.md', 'media/walkthrough/write.md']) {
      for (const example of examples(page, 'qamr')) {
        const blocks = blocksOf(example);
        assert.deepEqual(
          blocks.flatMap(({ problems }) => problems),
          [],
          page,
        );
        const answers = blocks.flatMap((block) => block.pairs.flatMap((pair) => pair.answers));
        assert.deepEqual(
          answers.filter(({ tokens, ambiguous }) => tokens.length === 0 || ambiguous),
          [],
          page,
        );
      }
    }
    assert.equal((await parseSettings(examples('docs/reference/command-line.md', 'json')[0])).maxQuestionLength, 60);
  });

  it('links only to pages and headings that exist', () => {
    for (const page of PAGES) {
      for (const [, path, heading] of textOf(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)) {
        const target = path ? join(dirname(page), path) : page;
        assert.ok(existsSync(join(ROOT, target)), `${page} links to ${target}`);
        const headings =
          heading &&
          textOf(target)
            .match(/^#+ .*/gm)
            ?.map(slugOf);
        if (heading) assert.ok(headings && headings.includes(heading), `${page} links to ${target}#${heading}`);
      }
    }
  });

  it("is the installed extension's page, where each link leads to a heading or to the web", () => {
    const page = extensionPage();
    const links = Array.from(page.matchAll(/\]\((?!https:)([^)]*)\)/g), ([, link]) => link);
    assert.ok(links.includes('#annotator--'));
    assert.deepEqual(
      links.filter((link) => page.split(`<a id="${link.slice(1)}">`).length !== 2),
      [],
    );
    for (const example of examples('docs/reference/format.md', 'qamr')) assert.ok(page.includes(example));
  });

  it('names every setting, and every folder of the server', () => {
    const manual = PAGES.map(textOf).join('\n');
    const settings = Object.keys(manifest.contributes.configuration.properties);
    assert.deepEqual(
      settings.filter((name) => !manual.includes(`\`${name}\``)),
      [],
    );
    const folders = readdirSync(join(ROOT, 'server/src')).filter((name) => !name.includes('.'));
    assert.deepEqual(
      folders.filter((name) => !textOf('docs/architecture.md').includes(`\`${name}/\``)),
      [],
    );
  });
});

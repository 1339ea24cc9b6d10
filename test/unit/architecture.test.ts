import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { CHECKS } from '../../server/src/checks';
import type { Check } from '../../server/src/checks/check';
import type { Converter } from '../../server/src/exchange/conversion';
import { type Format, FORMATS, formatsFor } from '../../server/src/exchange/formats';
import { parseSettings } from '../../server/src/service/project-file';
import { ROOT } from '../support/files';
import { service, serviceWith } from '../support/service';

/** The source files that a file imports, in any way. */
function importsOf(file: string): string[] {
  return ts
    .preProcessFile(readFileSync(file, 'utf8'), true, true)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .flatMap(({ fileName }) => ['.ts', '.tsx', '/index.ts'].map((ending) => join(file, '..', fileName + ending)))
    .filter(existsSync);
}

describe('the source', () => {
  it('has no circle of imports, even of types', () => {
    const visited = new Set<string>();
    const circles: string[] = [];
    const visit = (file: string, path: string[]) => {
      if (path.includes(file))
        circles.push([...path.slice(path.indexOf(file)), file].map((each) => relative(ROOT, each)).join(' > '));
      if (visited.has(file)) return;
      visited.add(file);
      for (const imported of importsOf(file)) visit(imported, [...path, file]);
    };
    for (const file of globSync('{client,server}/src/**/*.{ts,tsx}', { cwd: ROOT })) visit(resolve(ROOT, file), []);
    assert.ok(visited.size > 100);
    assert.deepEqual(circles, []);
  });
});

describe('one entry in one list', () => {
  const file = { name: 'a.qamr', text: 'Ana left.\nWho left? - Ana\nWhat did Ana do? - left\n  :allow new-check\n' };

  it('adds a check, with its setting and its :allow', async () => {
    const checks = CHECKS as Check[];
    checks.push({
      code: 'new-check',
      severity: 'hint',
      find: ({ questions }, report) => questions.forEach(({ pair }) => report(pair, 'Found.')),
    });
    try {
      const settings = await parseSettings('{"checks": {"new-check": "error"}}');
      const { diagnostics } = await serviceWith(settings).check({ file });
      assert.deepEqual(
        diagnostics.map(({ line, code, severity }) => [line, code, severity]),
        [[2, 'new-check', 'error']],
      );
    } finally {
      checks.pop();
    }
  });

  it('adds an export format, which the command line and the editor offer', async () => {
    const converter: Converter = {
      async *write(blocks) {
        for await (const { sentence } of blocks) yield sentence.text.toUpperCase();
      },
    };
    const capitals = { title: 'Capitals', about: '', extension: 'txt', load: async () => ({ converter }) };
    Object.assign(FORMATS, { capitals });
    try {
      assert.equal(formatsFor('export').at(-1)?.title, 'Capitals');
      assert.equal((await service.export({ files: [file], to: 'capitals' as Format })).output, 'ANA LEFT.');
    } finally {
      Reflect.deleteProperty(FORMATS, 'capitals');
    }
  });
});

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Mocha from 'mocha';

/** The extension host calls this. */
export function run(): Promise<void> {
  const mocha = new Mocha({ timeout: 90_000, color: false });
  for (const file of readdirSync(__dirname).sort()) if (file.endsWith('.test.js')) mocha.addFile(join(__dirname, file));
  return new Promise((resolve, reject) => {
    const runner = mocha.run((failures) =>
      failures > 0 || runner.total === 0 ? reject(new Error(`${failures} of ${runner.total} tests failed`)) : resolve(),
    );
  });
}

// Scores the product on the public corpora and on its own test sentences:
//   npm run evaluate [-- NAME [ARGUMENT…] [--json]]
// With no argument after the name, it fails if a figure has passed its bound in floors.json.
import type { Figures } from './files';
import FLOORS from './floors.json';

type Evaluation = () => Promise<{ evaluate: (...args: string[]) => Promise<Figures> }>;

const EVALUATIONS: Record<string, Evaluation> = {
  parser: () => import('./parser'),
  answers: () => import('./answers'),
  meaning: () => import('./meaning'),
  checks: () => import('./checks'),
  ask: () => import('./ask'),
  rewrites: () => import('./rewrites'),
  drafts: () => import('./drafts'),
  graphs: () => import('./graphs'),
  sentences: () => import('./sentences'),
};

const bounds = FLOORS as Record<string, Record<string, { least?: number; most?: number }> | undefined>;

/** Prints the figures, and gives for each bound whether it holds. */
function report(name: string, figures: Figures, isChecked: boolean): boolean[] {
  const own = isChecked ? (bounds[name] ?? {}) : {};
  console.log(`\n${name}`);
  return [...new Set([...Object.keys(figures), ...Object.keys(own)])].flatMap((measure) => {
    const { least, most } = own[measure] ?? {};
    const value = figures[measure] ?? NaN;
    const holds = value >= (least ?? -Infinity) && value <= (most ?? Infinity);
    const bound = least !== undefined ? `at least ${least}` : most !== undefined ? `at most ${most}` : '';
    console.log(
      `  ${measure.padEnd(64)}${String(Number(value.toPrecision(4))).padStart(8)}  ${bound}${bound && !holds ? '  FAILED' : ''}`,
    );
    return bound ? [holds] : [];
  });
}

async function main(): Promise<void> {
  const [name, ...args] = process.argv.slice(2).filter((arg) => arg !== '--json') as (string | undefined)[] & string[];
  if (name && !(name in EVALUATIONS)) throw new Error(`Name one of: ${Object.keys(EVALUATIONS).join(', ')}.`);
  const results: boolean[] = [];
  for (const one of name ? [name] : Object.keys(EVALUATIONS)) {
    const figures = await (await EVALUATIONS[one]()).evaluate(...args);
    if (process.argv.includes('--json')) console.log(JSON.stringify(figures));
    else results.push(...report(one, figures, args.length === 0));
  }
  const failed = results.filter((holds) => !holds).length;
  if (results.length > 0) console.log(`\nfloors: ${results.length - failed} passed, ${failed} failed`);
  if (failed > 0) process.exitCode = 1;
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});

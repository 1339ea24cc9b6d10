import { tidySpaces } from '../../text/fold';
import { inFile, InputError } from '../../format/input-error';
import { splitLines } from '../../format/lines';
import type { Settings } from '../../settings';
import { addRule, confidenceOf, PATH_SEPARATOR, type Rule, type Rules } from './rules';

const HEADER = `# QAMR answer rules. Under each pattern, a rule has one path for each NP, VERB or ADJ, which meet at the answer.
# ↑ goes to the head and ↓ to a dependent. The figures are correct/tried and precision.
# A pattern with a colon is for backing off: it has the question's opening, and one constituent with its neighbours.
`;

function describeRule({ paths, correct, tried }: Rule): string {
  return `${paths}  ${correct}/${tried}${tried > 0 ? ` ${(correct / tried).toFixed(2)}` : ''}`;
}

/** Patterns in alphabetical order, so that two files compare well, and the best rule of each first. */
export function printRules(rules: Rules): string {
  const sections = [...rules]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([pattern, ofPattern]) => {
      const sorted = [...ofPattern.values()].sort(
        (a, b) => confidenceOf(b) - confidenceOf(a) || (a.paths < b.paths ? -1 : 1),
      );
      return `Pattern: ${pattern}\n${sorted.map((rule) => `  ${describeRule(rule)}\n`).join('')}`;
    });
  return [HEADER, ...sections].join('\n');
}

const PATH = /^(?:=|[↑↓][a-z:]+(?: [↑↓][a-z:]+)*)$/;

function readRule(text: string, pattern: string, line: number): Rule {
  const parts = /^(\D+) (\d{1,15}) ?\/ ?(\d{1,15})(?: [\d.,]+)?$/.exec(text);
  if (!parts) throw new InputError('A rule is its paths and then correct/tried, as in "↑nsubj ↓obj  5/8".', line);
  const paths = parts[1].split(',').map((path) => path.trim());
  const faulty = paths.find((path) => !PATH.test(path));
  if (faulty !== undefined) throw new InputError(`"${faulty}" is not a path, such as "↑nsubj ↓obj".`, line);
  const wanted = pattern.match(/\b(?:NP|VERB|ADJ)\b/g)?.length ?? 0;
  if (paths.length !== wanted) {
    throw new InputError(
      `A rule needs one path for each NP, VERB or ADJ of "${pattern}": ${wanted}, not ${paths.length}.`,
      line,
    );
  }
  const [correct, tried] = [Number(parts[2]), Number(parts[3])];
  if (correct > tried) throw new InputError('A rule cannot be correct more often than it was tried.', line);
  return { pattern, paths: paths.join(PATH_SEPARATOR), correct, tried };
}

/** Adds a file's rules to `rules`. Throws an InputError at the first line that is not one. */
export function readRules(text: string, rules: Rules = new Map()): Rules {
  let pattern: string | undefined;
  splitLines(text).forEach((written, at) => {
    const line = tidySpaces(written);
    if (line === '' || line.startsWith('#')) return;
    if (/^pattern:/i.test(line)) pattern = line.slice('pattern:'.length).trim();
    else if (pattern === undefined) throw new InputError('A rules file starts with a "Pattern:" line.', at + 1);
    else addRule(rules, readRule(line, pattern, at + 1));
  });
  return rules;
}

const REMEMBERED_TEAMS = 8;
const rulesOfTeam = new Map<string, Rules>();

/** The shipped rules, with the team's own added. */
export async function rulesFor({ teamRules = '', rules: name = 'rules' }: Settings): Promise<Rules> {
  const known = rulesOfTeam.get(teamRules);
  if (known) return known;
  const own = inFile(name, () => readRules(teamRules));
  const rules = readRules((await import('../../../models/rules.json')).default.join('\n'), own);
  if (rulesOfTeam.size >= REMEMBERED_TEAMS) rulesOfTeam.clear();
  rulesOfTeam.set(teamRules, rules);
  return rules;
}

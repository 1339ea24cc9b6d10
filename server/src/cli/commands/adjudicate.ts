import { createInterface } from 'node:readline';
import { counted } from '../../figures';
import { refuseFaulty } from '../../corpus/files';
import { Document } from '../../format/document';
import { applyEdits, type Edit } from '../../format/edits';
import { InputError } from '../../format/input-error';
import { readText, writeText } from '../../node/disk';
import {
  type Decision,
  type Dispute,
  decisionEdits,
  disputesIn,
  isOpen,
  majorityOn,
  reviewOf,
} from '../../team/adjudicate';
import { DISPUTE_LABELS } from '../../team/labels';
import { tell } from '../io';

export interface AdjudicateOptions {
  as?: string;
  list?: boolean;
  majority?: boolean;
}

const PROMPT = 'A number accepts, x rejects, "= words" gives your own answer, Enter skips, q stops: ';

function printDispute(path: string, dispute: Dispute): string {
  const { line, question, sentence, sides, reason } = reviewOf(dispute);
  const why = reason && DISPUTE_LABELS[reason] ? [`  ${DISPUTE_LABELS[reason]}.`] : [];
  const views = sides.flatMap(({ people, text, offsets }, at) => {
    const marked = offsets.reduceRight(
      (rest, [start, end]) => `${rest.slice(0, start)}[${rest.slice(start, end)}]${rest.slice(end)}`,
      sentence,
    );
    return [`  ${at + 1}  ${people.join(', ')}: ${text}`, ...(offsets.length > 0 ? [`     ${marked}`] : [])];
  });
  return `${[`${path}:${line + 1}: ${question}`, ...why, ...views].join('\n')}\n\n`;
}

function readDecision(typed: string): Decision {
  if (/^\d+$/.test(typed)) return Number(typed);
  if (typed.startsWith('=')) return { answer: typed.slice(1) };
  if (typed.toLowerCase() === 'x') return 'reject';
  throw new InputError(`"${typed}" is not a number, x, q or "= words".`);
}

/** Yields each ruling as it is made. A slip is asked again at a terminal, and stops a script. */
async function* ask(
  path: string,
  disputes: readonly Dispute[],
  rule: (dispute: Dispute, decision: Decision) => Edit[],
): AsyncGenerator<Edit[]> {
  const { stdin, stderr } = process;
  const terminal = createInterface({ input: stdin, output: stdin.isTTY ? stderr : undefined, prompt: PROMPT });
  const replies = terminal[Symbol.asyncIterator]();
  try {
    for (let at = 0; at < disputes.length; at++) {
      if (stdin.isTTY) {
        stderr.write(`\n${at + 1} of ${disputes.length}, ${printDispute(path, disputes[at])}`);
        terminal.prompt();
      }
      const reply = await replies.next();
      const typed = reply.done ? 'q' : reply.value.trim();
      if (typed.toLowerCase() === 'q') return;
      try {
        if (typed) yield rule(disputes[at], readDecision(typed));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (!stdin.isTTY) throw new InputError(error.reason, at + 1, 'standard input');
        tell(error.message);
        at--;
      }
    }
  } finally {
    terminal.close();
  }
}

export async function runAdjudicate(path: string, { as, list, majority }: AdjudicateOptions): Promise<void> {
  const text = await readText(path);
  const document = new Document(text);
  for (const { block, firstLine } of document.entries) refuseFaulty(block, { file: path, line: firstLine });
  const disputes = disputesIn(document.entries).filter(isOpen);
  const judge = as ?? (majority ? 'majority' : 'lead');
  const rule = (dispute: Dispute, decision: Decision): Edit[] => decisionEdits(dispute, judge, decision, document.eol);
  const edits: Edit[][] = [];
  let saved = text;
  const save = async (more: readonly Edit[][]): Promise<void> => {
    for (const edit of more) edits.push(edit);
    const before = saved;
    if (more.length > 0) await writeText(path, (saved = applyEdits(text, edits.flat())), before);
  };

  if (list) process.stdout.write(disputes.map((dispute) => printDispute(path, dispute)).join(''));
  else if (majority) {
    await save(
      disputes.flatMap((dispute) => {
        const decision = majorityOn(dispute);
        return decision === undefined ? [] : [rule(dispute, decision)];
      }),
    );
  } else for await (const edit of ask(path, disputes, rule)) await save([edit]);
  // A pair whose conflict is settled may still need a ruling.
  const left = edits.length > 0 ? disputesIn(new Document(saved).entries).filter(isOpen) : disputes;
  tell(`${list ? '' : `${counted(edits.length, 'ruling')} added. `}${counted(left.length, 'disagreement')} left.`);
}

import { readAmr } from '../exchange/amr';
import { readConll } from '../exchange/conll';
import { readArcs, readQasrlBank } from '../exchange/qasrl';
import type { Entry } from '../format/document';
import { inFile, InputError } from '../format/input-error';
import { induceGraph } from '../graph/induce';
import type { GraphMethod } from '../graph/model';
import { type Pace, readBlocks, type TextFile } from '../job';
import type { Settings } from '../settings';
import { graphAgreement } from './graph-agreement';
import type { Comparison, ComparisonInput, Findings, ReferenceFormat } from './model';
import { type Shared, sharedSentences } from './shared-sentences';
import { srlRecall } from './srl-recall';
import { wordGraphOfAmr, wordGraphOfQamr } from './word-graph';

const SRL_READERS = { conll: readConll, qasrl: readQasrlBank, arcs: readArcs };

function formatOf({ name, text }: TextFile): ReferenceFormat {
  if (/\.qamr$/i.test(name)) return 'qamr';
  if (/^\s*\{/.test(text)) return text.includes('"verbEntries"') ? 'qasrl' : 'arcs';
  if (/\(V[*(]/.test(text)) return 'conll';
  if (/^[ \t]*\(\s*[^\s()/]+\s*\//m.test(text)) return 'amr';
  const known = 'CoNLL columns, QA-SRL or arc JSON Lines, AMR in PENMAN notation, or a .qamr file';
  throw new InputError(`This does not look like annotation to compare with: ${known}.`, undefined, name);
}

async function compareWith(
  entries: readonly Entry[],
  file: TextFile,
  format: ReferenceFormat,
  method: GraphMethod,
  pace: Pace,
): Promise<Comparison> {
  const over = async <Reference extends { id?: string; text?: string }>(
    references: readonly Reference[],
    measure: (shared: Shared<Reference>[]) => Promise<Findings>,
  ): Promise<Comparison> => {
    const shared = sharedSentences(entries, references);
    if (shared.length === 0) {
      const reason = `None of its ${references.length} sentences has the words of one in the .qamr file.`;
      throw new InputError(reason, undefined, file.name);
    }
    const counts = { sentences: shared.length, referenceSentences: references.length };
    return { reference: file.name, format, ...counts, ...(await measure(shared)) };
  };

  if (format === 'amr') {
    return over(
      inFile(file.name, () => readAmr(file.text)),
      (shared) => graphAgreement(shared, (amr, { sentence }) => wordGraphOfAmr(sentence, amr), method, pace),
    );
  }
  if (format === 'qamr') {
    const others = (await readBlocks(file, pace)).map(({ block }) => ({
      id: block.id,
      text: block.sentence.text,
      block,
    }));
    return over(others, (shared) =>
      graphAgreement(shared, ({ block }) => wordGraphOfQamr(block.sentence, induceGraph(block, method)), method, pace),
    );
  }
  const sentences = inFile(file.name, () => SRL_READERS[format](file.text));
  const withText = sentences.map((sentence) => ({ ...sentence, text: sentence.tokens.join(' ') }));
  return over(withText, (shared) => srlRecall(shared, pace));
}

/** Compares a file with each reference in turn, on the sentences that the two share. */
export async function compare(input: ComparisonInput, pace: Pace, settings: Settings): Promise<Comparison[]> {
  const { file, references, format, method = settings.graphMethod } = input;
  const entries = await readBlocks(file, pace);
  const comparisons: Comparison[] = [];
  for (const reference of references) {
    comparisons.push(await compareWith(entries, reference, format ?? formatOf(reference), method, pace));
  }
  return comparisons;
}

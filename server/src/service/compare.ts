import { readAmr } from '../exchange/amr';
import { readConll } from '../exchange/conll';
import { readArcs, readQasrlBank } from '../exchange/qasrl';
import { readConll2009, readConlluRoles } from '../exchange/dependency-roles';
import { readQasrlGs } from '../exchange/qasrl-gs';
import type { SrlSentence } from '../exchange/srl';
import { FIRST_WORD } from '../exchange/token-tables';
import { fold } from '../text/fold';
import type { CorpusSentence } from '../corpus/corpus';
import { DRAFT_PREFIX } from '../format/draft-line';
import { inFile, InputError } from '../format/input-error';
import { splitLines } from '../format/lines';
import { pairsOf } from '../format/model';
import { induceGraph } from '../graph/induce/induce';
import type { GraphMethod } from '../graph/model';
import { collect, type FileInput, noCheckpoint, type TextFile } from '../job';
import { parsed } from '../language/model';
import type { JobContext } from './context';
import { graphAgreement } from '../analysis/compare/graph-agreement';
import type { Comparison, Findings, ReferenceFormat } from '../analysis/compare/model';
import { type Shared, sharedSentences } from '../analysis/compare/shared-sentences';
import { srlRecall } from '../analysis/compare/srl-recall';
import { wordGraphOfAmr, wordGraphOfQamr } from '../analysis/compare/word-graph';

const SRL_READERS = {
  conll: readConll,
  conll2009: readConll2009,
  conllu: readConlluRoles,
  qasrl: readQasrlBank,
  'qasrl-gs': readQasrlGs,
  arcs: readArcs,
};

function formatOf({ name, text }: TextFile): ReferenceFormat {
  if (/\.qamr$/i.test(name)) return 'qamr';
  if (/^\s*\{/.test(text)) return text.includes('"verbEntries"') ? 'qasrl' : 'arcs';
  if (/\(V[*(]/.test(text)) return 'conll';
  if (/\bqasrl_id\b/i.test(text)) return 'qasrl-gs';
  // The seventh column is CoNLL-U's head, and CoNLL-2009's features.
  if (FIRST_WORD.test(text))
    return /^"?1"?\t(?:[^\t\n]*\t){5}"?\d+"?\t/m.test(text) || /\.conllu$/i.test(name) ? 'conllu' : 'conll2009';
  if (/\.(?:gold_)?conll$/i.test(name)) return 'conll';
  if (/^[ \t]*\(\s*[^\s()/]+\s*\//m.test(text)) return 'amr';
  const known = 'CoNLL columns, QA-SRL as JSON Lines or CSV, arcs, AMR in PENMAN notation, or a .qamr file';
  throw new InputError(`This does not look like annotation to compare with: ${known}.`, undefined, name);
}

/** A reference with no words of its own takes the file's, if its predicates show that the tokens are the same. */
function withTokens({ block, place, reference }: Shared<SrlSentence>): Shared<SrlSentence> {
  if (reference.tokens.length > 0) return { block, place, reference };
  const tokens = block.sentence.tokens.map(({ text }) => text);
  const stray = reference.arcs.find(
    ({ predicate, argument, word }) =>
      Math.max(predicate, ...argument) >= tokens.length || (word && fold(word) !== fold(tokens[predicate])),
  );
  if (!stray) return { block, place, reference: { ...reference, tokens } };
  const advice = 'Import its sentences with their own tokens, or add a "sentence" column.';
  throw new InputError(`The indices of "${stray.role}" do not fit the tokens of "${place.id}". ${advice}`);
}

async function compareWith(
  own: readonly CorpusSentence[],
  file: TextFile,
  format: ReferenceFormat,
  method: GraphMethod,
  context: JobContext,
): Promise<Comparison> {
  const { model, checkpoint } = context;
  const over = async <Reference extends { id?: string; text?: string }>(
    references: readonly Reference[],
    measure: (shared: Shared<Reference>[]) => Promise<Findings>,
  ): Promise<Comparison> => {
    const shared = sharedSentences(own, references);
    if (shared.length === 0) {
      const reason = `None of its ${references.length} sentences has the ${references.some(({ text }) => text !== undefined) ? 'words' : 'id'} of one in the .qamr file.`;
      throw new InputError(reason, undefined, file.name);
    }
    const counts = { sentences: shared.length, referenceSentences: references.length };
    return { reference: file.name, format, ...counts, ...(await measure(shared)) };
  };

  if (format === 'amr') {
    return over(
      inFile(file.name, () => readAmr(file.text)),
      (shared) => graphAgreement(shared, (amr, sentence) => wordGraphOfAmr(sentence, amr), method, model, checkpoint),
    );
  }
  if (format === 'qamr') {
    const others = (await collect((await context.corpus([file])).sentences(noCheckpoint))).map(({ block }) => ({
      id: block.id,
      text: block.sentence.text,
      block,
    }));
    return over(others, (shared) =>
      graphAgreement(
        shared,
        async ({ block }) =>
          wordGraphOfQamr(await parsed(model, block.sentence), await induceGraph(block, method, model)),
        method,
        model,
        checkpoint,
      ),
    );
  }
  const sentences = inFile(file.name, () => SRL_READERS[format](file.text));
  if (sentences.every(({ arcs }) => arcs.length === 0))
    throw new InputError(
      'This file has no semantic roles in it, so there is nothing to compare.',
      undefined,
      file.name,
    );
  const withText = sentences.map((sentence) => ({ ...sentence, text: sentence.tokens.join(' ') || undefined }));
  return over(withText, (shared) =>
    srlRecall(
      inFile(file.name, () => shared.map(withTokens)),
      checkpoint,
    ),
  );
}

export interface ComparisonInput {
  file: FileInput;
  references: FileInput[];
  /** Told from each reference, if not given. */
  format?: ReferenceFormat;
  method?: GraphMethod;
}

/** Compares a file with each reference in turn, on the sentences that the two share. */
export async function compare(input: ComparisonInput, context: JobContext): Promise<Comparison[]> {
  const { file, references, format, method = context.settings.graphMethod } = input;
  const written = await collect((await context.corpus([file])).sentences(noCheckpoint));
  // A file that holds nothing but drafts can only be meant as a test of them.
  const isDrafted = written.every(({ block }) => pairsOf(block).length === 0);
  const accepted = async (): Promise<CorpusSentence[]> => {
    const { name, text } = await context.read(file);
    const lines = splitLines(text).map((line) => line.replace(DRAFT_PREFIX, ''));
    return collect((await context.corpus([{ name, text: lines.join('\n') }])).sentences(noCheckpoint));
  };
  const own = isDrafted ? await accepted() : written;
  const comparisons: Comparison[] = [];
  for (const given of references) {
    const reference = await context.read(given);
    comparisons.push(await compareWith(own, reference, format ?? formatOf(reference), method, context));
  }
  return comparisons;
}

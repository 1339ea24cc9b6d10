// Scores drafts by `qamr compare`. `development` uses the sentences that the grammar was developed on.
import { checkBlock, checkMeaning } from '../src/checks';
import { sentenceOfPenn } from '../src/exchange/penn';
import { total } from '../src/figures';
import { draftsOf, withDrafts } from '../src/format/drafts';
import { type Block, newBlock } from '../src/format/model';
import { printBlocks } from '../src/format/print';
import type { WrittenBlock } from '../src/format/syntax';
import type { TextFile } from '../src/job';
import { DEFAULT_SETTINGS } from '../src/settings';
import { blocksOf, type Figures, isHeldOut, model, percentOf, readData, readOwn, readSplit, service } from './files';
import { unseenRelations } from './unseen-relations';

async function drafted(blocks: readonly Block[]): Promise<WrittenBlock[]> {
  const text = printBlocks(blocks.map((block) => ({ ...block, batches: [] })));
  return blocksOf((await service.draft({ files: [{ name: 'drafts.qamr', text }] })).output ?? '');
}

async function recallOf(
  blocks: readonly WrittenBlock[],
  reference: TextFile,
): Promise<{ recall: number; oneWriter: number }> {
  const file = { name: 'pairs.qamr', text: printBlocks(blocks.map(withDrafts)) };
  const [{ recalls }] = await service.compare({ file, references: [reference] });
  return { recall: 100 * recalls[0].recall, oneWriter: 100 * recalls[0].curve[0] };
}

const pairsAToken = (drafts: readonly WrittenBlock[]): number =>
  total(drafts, (block) => draftsOf(block).length) / total(drafts, ({ sentence }) => sentence.tokens.length);

export async function evaluate(half = 'held-back'): Promise<Figures> {
  const corpus = await readSplit('filtered');
  const figures: Figures = {};
  for (const gold of ['qasrl-gs', 'qanom']) {
    const reference = readData(`gold/${gold}.jsonl`);
    const ids = reference.text
      .trim()
      .split('\n')
      .map((line) => (JSON.parse(line) as { id: string }).id);
    const written = corpus.filter(({ id = '' }) => ids.includes(id));
    const inHalf = ({ id = '' }: WrittenBlock): boolean => ids.indexOf(id) % 2 === Number(half === 'held-back');
    // The parser and the role labeller were taught none of these sentences. The reader was taught most of either half.
    for (const [name, chosen] of [
      [`${half} half`, written.filter(inHalf)],
      ['its held-out articles', written.filter(inHalf).filter(isHeldOut)],
    ] as const) {
      const drafts = await drafted(chosen);
      figures[`${gold}, ${name}: sentences`] = chosen.length;
      figures[`${gold}, ${name}: recall`] = (await recallOf(drafts, reference)).recall;
      figures[`${gold}, ${name}: one writer's`] = (await recallOf(chosen, reference)).oneWriter;
      figures[`${gold}, ${name}: pairs a token`] = pairsAToken(drafts);
    }
  }

  const unseen = unseenRelations();
  const drafts = await drafted(unseen.map(({ id, tokens }) => newBlock(sentenceOfPenn(tokens), { id })));
  const reference = { name: 'unseen.jsonl', text: unseen.map((row) => JSON.stringify(row)).join('\n') };
  figures['qasrl-bank, held-out articles: sentences'] = unseen.length;
  figures['qasrl-bank, held-out articles: recall'] = (await recallOf(drafts, reference)).recall;
  figures['qasrl-bank, held-out articles: pairs a token'] = pairsAToken(drafts);

  const blocks = (await drafted(readOwn(half === 'held-back' ? 'domains-held-out.qamr' : 'domains.qamr'))).map(
    withDrafts,
  );
  const warned: boolean[] = [];
  for (const block of blocks) {
    const findings = [...checkBlock(block, DEFAULT_SETTINGS), ...(await checkMeaning(block, DEFAULT_SETTINGS, model))];
    warned.push(
      ...block.pairs.map(({ line }) =>
        findings.some((one) => one.line === line && (one.severity === 'error' || one.severity === 'warning')),
      ),
    );
  }
  return {
    ...figures,
    'five domains: drafts': warned.length,
    'five domains: drafts with a warning': percentOf(warned),
    'five domains: sentences with no draft': percentOf(blocks.map(({ pairs }) => pairs.length === 0)),
    'five domains: sentences with every word covered': percentOf(
      blocks.map((block) => checkBlock(block, DEFAULT_SETTINGS).every(({ code }) => code !== 'uncovered-word')),
    ),
  };
}

import { type Command, Option } from 'commander';
import { REFERENCE_FORMATS, type ReferenceFormat } from '../../analysis/compare/model';
import { GRAPH_FORMATS, type GraphFormat } from '../../graph/formats';
import { LAYOUT_KINDS, type LayoutKind } from '../../graph/layout/model';
import { GRAPH_METHODS, type GraphMethod } from '../../graph/model';
import { asJson, deliver, type OutputOptions, running, service, withOutput } from '../io';

interface GraphOptions extends OutputOptions {
  format: GraphFormat;
  method?: GraphMethod;
  id?: string[];
  split?: boolean;
  layout?: LayoutKind;
}

interface CompareOptions extends OutputOptions {
  from?: ReferenceFormat;
  method?: GraphMethod;
  missed?: boolean;
  json?: boolean;
}

function methodOption(): Option {
  return new Option(
    '--method <method>',
    'how to induce graphs (default: graphMethod in qamr.json, or refined)',
  ).choices(GRAPH_METHODS);
}

async function runGraph(files: string[], options: GraphOptions, command: Command): Promise<void> {
  const { format, method, id: ids, split, layout, output } = options;
  if (split && output === undefined) command.error('error: --split needs a folder to write to: add -o <folder>');
  await deliver(await service.exportGraphs({ files, format, method, ids, split, layout }, running), options);
}

async function runCompare(file: string, references: string[], options: CompareOptions): Promise<void> {
  const { printComparison } = await import('../../analysis/compare/report');
  const comparisons = await service.compare(
    { file, references, format: options.from, method: options.method },
    running,
  );
  const output = options.json
    ? asJson(comparisons)
    : comparisons.map((one) => printComparison(one, options.missed ? file : undefined)).join('\n');
  await deliver({ output, messages: [] }, options);
}

export function addGraphCommands(program: Command): void {
  const graph = program
    .command('graph')
    .description("induce each sentence's graph from its pairs")
    .argument('<path...>', '.qamr files or folders; - is standard input')
    .addOption(new Option('--format <format>', 'what to write').choices(Object.keys(GRAPH_FORMATS)).default('jsonl'))
    .addOption(methodOption())
    .addOption(new Option('--layout <layout>', 'how an SVG is drawn (default: arcs)').choices(LAYOUT_KINDS))
    .option('--id <id>', 'only this sentence; may be repeated', (id, ids: string[] = []) => [...ids, id])
    .option('--split', 'write a file for each sentence, into the folder that -o names');
  withOutput(graph).action(runGraph);

  const compare = program
    .command('compare')
    .description('compare a file with SRL or AMR annotation, or with another .qamr file')
    .argument('<file>', 'a .qamr file')
    .argument('<references...>', 'annotation of the same sentences')
    .addOption(
      new Option('--from <format>', "the references' format (default: told from each)").choices(REFERENCE_FORMATS),
    )
    .addOption(methodOption())
    .option('--missed', 'list the missed relations, each with its line')
    .option('--json', 'write every figure and missed relation as JSON');
  withOutput(compare).action(runCompare);
}

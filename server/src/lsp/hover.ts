import { type Hover, MarkupKind, type ServerCapabilities } from 'vscode-languageserver';
import { pairsUsing } from '../editing/uses';
import { spanText } from '../text/sentence';
import { textRange } from '../format/edits';
import { fieldOn } from '../format/metadata';
import { printAnswers } from '../format/print';
import { neighboursIn } from './corpus';
import { pointedAt } from './navigation';
import type { Server } from './server';

const MOST_PAIRS_SHOWN = 12;

export function registerHover({ connection, workspace, capabilities, model }: Server): ServerCapabilities {
  const markdown = capabilities.textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown) ?? false;
  const quoted = (text: string): string => (markdown ? text.replace(/[!-/:-@[-`{-~]/g, '\\$&') : text);
  const bold = (text: string): string => (markdown ? `**${quoted(text)}**` : text);

  const hoverOf = (value: string): Hover => ({
    contents: { kind: markdown ? MarkupKind.Markdown : MarkupKind.PlainText, value },
  });

  /** The lines that name a sentence show it between its neighbours. */
  const neighboursHover = async (uri: string, line: number): Promise<Hover | undefined> => {
    const text = (await workspace.get(uri))?.document.lines.at(line) ?? '';
    if (!/^(?:id|document|position)$/.test(fieldOn(text.trim())?.[0] ?? '')) return undefined;
    const { before = '', sentence = '', after = '' } = (await neighboursIn(workspace, { uri, line })) ?? {};
    return before || after
      ? hoverOf([quoted(before), bold(sentence), quoted(after)].filter(Boolean).join('\n\n'))
      : undefined;
  };

  connection.onHover(async (params) => {
    const neighbours = await neighboursHover(params.textDocument.uri, params.position.line);
    if (neighbours) return neighbours;
    const { induceNodes } = await import('../graph/induce/induce');
    const pointed = await pointedAt(workspace, params);
    const { token, range } = pointed?.cursor ?? {};
    if (!pointed || token === undefined || !range) return null;
    const { block, firstLine } = pointed.entry;
    const pairs = pairsUsing(block, token);
    if (pairs.length === 0) return null;
    const nodes = await induceNodes(block, pointed.file.settings.graphMethod, model);
    const node = nodes.find(({ span }) => span[0] <= token && token < span[1]);
    const heading = node
      ? `${bold(spanText(block.sentence, node.span))} · node · predicate score ${node.predicateScore.toFixed(2)}`
      : `${bold(block.sentence.tokens[token].text)} · in no node`;
    const lines = pairs
      .slice(0, MOST_PAIRS_SHOWN)
      .map(
        ({ question, answers }) =>
          `- ${quoted(question)}${answers.length > 0 ? ` — ${bold(printAnswers(answers))}` : ''}`,
      );
    const more = pairs.length > MOST_PAIRS_SHOWN ? ['', `and ${pairs.length - MOST_PAIRS_SHOWN} more`] : [];
    const value = [heading, '', ...lines, ...more].join('\n');
    return { ...hoverOf(value), range: textRange(range, firstLine) };
  });
  return { hoverProvider: true };
}

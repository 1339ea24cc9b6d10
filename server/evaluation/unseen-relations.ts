import { sentenceOfPenn } from '../src/exchange/penn';
import { align } from '../src/text/align';
import { indicesOf, overlap, type Span } from '../src/text/tokens';
import { isContent } from '../src/text/words';
import { isHeldOut, readData } from './files';

interface Row {
  id: string;
  tokens: string[];
  pairs: { question: string; answers: Span[] }[];
}

interface Arc {
  predicate: number;
  argument: number[];
  role: string;
}

/** A question does not say which word it is about, so that is the one content word that it shares with its sentence. */
function arcsOf({ tokens, pairs }: Row): Arc[] {
  const sentence = sentenceOfPenn(tokens);
  const arcs: Arc[] = [];
  for (const { question, answers } of pairs) {
    const shared = align(sentence, question).tokens.filter((token) => token >= 0 && isContent(sentence.words[token]));
    const argument = [...new Set(answers.flatMap(indicesOf))].sort((a, b) => a - b);
    // Two writers may have asked the same thing.
    const isKnown = arcs.some((arc) => arc.predicate === shared[0] && overlap(arc.argument, argument));
    if (shared.length === 1 && argument.length > 0 && !isKnown)
      arcs.push({ predicate: shared[0], argument, role: question });
  }
  return arcs;
}

/** QA-SRL Bank's sentences from the articles that no model was trained on, in the form of the gold files. */
export function unseenRelations(): { id: string; tokens: string[]; arcs: Arc[] }[] {
  return readData('reading/qasrl-bank.jsonl')
    .text.trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Row)
    .filter(isHeldOut)
    .map((row) => ({ id: row.id, tokens: row.tokens, arcs: arcsOf(row) }));
}

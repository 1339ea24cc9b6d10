import { isBe } from './auxiliaries';
import { askedWith, asks, endOfAsking, endsInIsland, fronted } from './fronting';
import { isSite, kindOf, whoOrWhat } from './kinds';
import { childOf, isNoun, type Node, oneOf, questionOf } from './nodes';
import { doFor, isAuxiliary, readDeclarative, type Statement } from './statement';
import { actsAsVerb, type Term } from './terms';

// Wh-questions that a line nearly is. They come without answers, which are the writer's or the ranker's.

const embeds = oneOf(
  'know known say said tell told ask asked explain explained state stated mention mentioned clear reveal revealed specify remember announce announced report reported decide decided show shown',
);

/** "Did he say when the bridge closed?" holds "When did the bridge close?". */
export function embeddedQuestions(terms: readonly Term[]): string[] {
  const start = terms.findIndex(
    (term, at) => asks(term) && terms.slice(Math.max(0, at - 3), at).some(({ key }) => embeds(key)),
  );
  if (start < 0) return [];
  const end = endOfAsking(terms, start);
  const [phrase, rest] = [terms.slice(start, end), terms.slice(end)];
  if (rest.length === 0) return [];
  if (rest[0].key === 'to') return [fronted(terms) ?? []].flat();
  if (isAuxiliary(rest[0]) || (actsAsVerb(rest[0]) && doFor(rest[0]))) return [questionOf([...phrase, ...rest])];
  const said = readDeclarative(rest);
  return said ? [askedWith(phrase, said)] : [];
}

/** Whether a statement stops where a noun phrase should follow. */
function lacksObject({ operator, predicate }: Statement, verb: Term | undefined, answer: Node | undefined): boolean {
  if (predicate.length === 0) return isBe(operator);
  if (!verb || /^(?:called|named)$/.test(verb.key) || (verb.wordClass === 'preposition' && verb.tag !== 'RP'))
    return true;
  const main = verb.tag === 'RP' ? (verb.previous as Term) : verb;
  if (!(actsAsVerb(main) || predicate.length === 1) || (isBe(operator) && !main.key.endsWith('ing'))) return false;
  // With a verb that the sentence lacks, "The city mentioned?" is more likely a noun phrase.
  if (!main.source) return false;
  const isFollowedByObject = /^(?:DT|NN|CD|PRP|JJ)/.test(main.source.next?.tag ?? '') || main.source.tag === 'VBN';
  return (
    isFollowedByObject ||
    childOf(main.source, 'ccomp') !== undefined ||
    (answer !== undefined && !childOf(answer, 'case', 'mark') && kindOf(answer) !== 'time')
  );
}

function openingsFor(said: Statement, last: Term, answer: Node | undefined): string[] {
  if (lacksObject(said, last, answer)) {
    if (!answer) return [last.key === 'by' ? 'who' : 'what'];
    return [kindOf(answer) === 'money' ? 'how much' : whoOrWhat(answer, last.key === 'by')];
  }
  if (!answer || (!childOf(answer, 'case', 'mark') && kindOf(answer) !== 'time')) return [];
  if (kindOf(answer) === 'time') return ['when'];
  if (childOf(answer, 'mark', 'case')?.key === 'because') return ['why'];
  return isSite(answer) ? ['where'] : [];
}

/** Completes a line that has no question word. `answer` heads the writer's answer. */
export function completions(terms: readonly Term[], answer: Node | undefined): string[] {
  const [first, last] = [terms[0], terms[terms.length - 1]];
  if (last.key === 'because') return completionsWith(['why'], terms.slice(0, -1));
  const said = readDeclarative(terms);
  if (said) {
    const setting =
      answer && /^(?:in|on|at)$/.test(last.key) && (kindOf(answer) === 'time' ? 'when' : isSite(answer) && 'where');
    return setting
      ? completionsWith([setting], terms.slice(0, -1))
      : completionsWith(openingsFor(said, last, answer), terms);
  }
  if (last.wordClass === 'preposition') return [];
  const opening = answer ? whoOrWhat(answer, true) : 'what';
  if (actsAsVerb(first) && doFor(first) && doFor(first) !== 'do')
    return [questionOf([answer ? opening : 'who', ...terms])];
  if (/^(?:kind|type|sort)$/.test(first.key)) return [questionOf(['what', ...terms])];
  const noun = terms.find(
    (term, at) => isNoun(term) && (terms[at + 1] === undefined || terms[at + 1].wordClass === 'preposition'),
  );
  if (!noun || terms.length === 1 || terms.some(actsAsVerb) || first.wordClass === 'preposition') return [];
  const isDetermined =
    /^(?:DT|PRP\$)$/.test(first.tag) || terms.slice(0, terms.indexOf(noun)).some(({ key }) => key === "'s");
  const words = isDetermined ? terms : ['the', ...terms];
  return [questionOf([noun.key === 'name' ? 'what' : whoOrWhat(noun), noun.tag === 'NNS' ? 'are' : 'is', ...words])];
}

function completionsWith(openings: readonly string[], terms: readonly Term[]): string[] {
  const said = readDeclarative(terms);
  return said && !endsInIsland(said.predicate) ? openings.map((opening) => askedWith([opening], said)) : [];
}

import type { Evidence } from './evidence';
import type { Statement } from './placement';
import type { Children } from './structure';

/** Tests for the edges that would show a pair as saying what it does not, or would ask for a relation on a guess. */
export function misleadingIn(
  children: Children,
  statements: readonly Statement[],
  evidence: Evidence,
): (from: number, to: number) => boolean {
  // The pairs that are already shown by an edge from their likeliest predicate, and the nodes where those edges end.
  const shown = new Set<Statement>();
  const attached = new Set<number>();
  for (const statement of statements) {
    const { asked, answered } = statement;
    const ends = (children[asked[0]] ?? []).filter((node) => answered.includes(node));
    if (ends.length > 0) shown.add(statement);
    for (const node of ends) attached.add(node);
  }
  return (from, to) => {
    const areTogether = (side: 'asked' | 'answered'): boolean =>
      statements.some((statement) => statement[side].includes(from) && statement[side].includes(to));
    const asking = (about: number, answer: number): Statement[] =>
      statements.filter(({ asked, answered }) => asked.includes(about) && answered.includes(answer));
    if (evidence.nameHeadOf(to) === from || evidence.subjectOf(from) === to || asking(from, to).length > 0)
      return false;
    const { isVerb } = evidence.phrases[from];
    // "Who was supplied with cattle? - the fort" does not relate the fort to the cattle.
    const reversed = asking(to, from);
    if (reversed.length > 0)
      return !isVerb && !areTogether('answered') && reversed.every((statement) => shown.has(statement));
    // A verb's argument is a guess if a pair gives it to another predicate and no question takes it for granted.
    return isVerb && attached.has(to) && !areTogether('asked');
  };
}

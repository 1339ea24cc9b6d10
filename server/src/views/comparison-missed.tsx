import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MissedRelation } from '../analysis/compare/model';

// Styled by comparison.css.

const SENTENCES_AT_A_TIME = 25;

interface MissedListProps {
  missed: readonly MissedRelation[];
  onOpen: (relation: MissedRelation) => void;
}

/** Missed relations under their sentences, each of which leads to its place in the file. */
export function MissedList({ missed, onOpen }: MissedListProps): JSX.Element {
  const [shown, setShown] = useState(SENTENCES_AT_A_TIME);
  const bySentence = new Map<string, MissedRelation[]>();
  for (const relation of missed)
    if (!bySentence.get(relation.id)?.push(relation)) bySentence.set(relation.id, [relation]);
  return (
    <>
      <ul class="missed">
        {[...bySentence].slice(0, shown).map(([id, relations]) => (
          <li key={id}>
            <button type="button" class="link" title={`Go to ${id}`} onClick={() => onOpen(relations[0])}>
              <bdi>{relations[0].sentence}</bdi>
            </button>
            <ul>
              {relations.map(({ predicate, argument, role }) => (
                <li>
                  <bdi class="predicate">{predicate}</bdi> → <bdi>{argument}</bdi> <bdi class="muted">{role}</bdi>
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
      {shown < bySentence.size && (
        <button type="button" class="secondary" onClick={() => setShown(shown + SENTENCES_AT_A_TIME)}>
          Show More ({bySentence.size - shown} sentences left)
        </button>
      )}
    </>
  );
}

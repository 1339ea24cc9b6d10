import type { JSX } from 'preact';
import { countText } from '../team/labels';
import type { Listing } from '../team/listing';
import type { FileLine } from '../corpus/files';

interface PairListProps {
  listing: Listing;
  onOpen: (place: FileLine) => void;
  onMore: () => void;
}

export function PairList({ listing: { total, pairs }, onOpen, onMore }: PairListProps): JSX.Element {
  return (
    <ul class="team-pairs">
      {total === 0 && <li class="muted">None.</li>}
      {pairs.map(({ question, said, place }) => (
        <li>
          <button type="button" class="link" onClick={() => onOpen(place)}>
            <bdi>{question}</bdi>
          </button>
          <div class="team-said">
            {said.map(([name, text]) => (
              <span>
                <bdi class="muted">{name}:</bdi> <bdi>{text || '…'}</bdi>
              </span>
            ))}
          </div>
        </li>
      ))}
      {total > pairs.length && (
        <li>
          <button type="button" class="secondary" onClick={onMore}>
            Show More of {countText(total)}
          </button>
        </li>
      )}
    </ul>
  );
}

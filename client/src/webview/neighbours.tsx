import type { JSX } from 'preact';
import { ShowNeighbours } from '../../../server/src/protocol/corpus';
import { useRequest } from './bridge';
import './neighbours.css';

/** The sentence between its neighbours, for whoever must work out what a pronoun refers to. */
export function Neighbours({ uri, line, text }: { uri: string; line: number; text: string }): JSX.Element | null {
  // Typing a pair changes nothing here, so only a change to the sentence asks again.
  const { result, error } = useRequest(ShowNeighbours, { uri, line }, text);
  if (!result) return error ? <p class="error">{error}</p> : null;
  const { document, position, before, sentence, after } = result;
  return (
    <figure class="neighbours" aria-label="Neighbouring sentences">
      <blockquote>
        {before} <strong>{sentence}</strong> {after}
      </blockquote>
      <figcaption class="muted">
        {document ? `${document}${position > 0 ? `, sentence ${position}` : ''}.` : 'In the order of this file.'}
        {before === undefined && position > 1 && ' The sentence before it is not in the workspace.'}
      </figcaption>
    </figure>
  );
}

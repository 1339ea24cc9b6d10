import { looksPast } from '../../text/forms';
import { isContent, wordsOf } from '../../text/words';

const REQUEST = /^(?:(?:can|could|would|will) you )?(?:name|list|describe|identify|give) (?!of )(.+?)[ .?]*$/i;

/** "What is the mayor's name?" or "What are the other lines?", for a noun phrase. */
export function askFor(phrase: string): string {
  const words = wordsOf(phrase);
  // The head is the last word before anything that describes it.
  const end = words.findIndex(
    (word, at) => at > 0 && isContent(words[at - 1]) && word.key !== "'s" && (!isContent(word) || looksPast(word.key)),
  );
  const plural = /[^sui]s$/.test(words.at(end < 0 ? -1 : end - 1)?.text ?? '');
  return `What ${plural ? 'are' : 'is'} ${phrase}?`;
}

/** "Name the lines." and "Can you name the lines?" as a wh-question. */
export function requestAsQuestion(question: string): string | undefined {
  const wanted = REQUEST.exec(question)?.[1];
  return wanted && askFor(wanted);
}

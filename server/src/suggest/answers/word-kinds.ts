import { isContent, type Word } from '../../text/words';

const DATE_WORD =
  /^(?:jan(?:uary)?|feb(?:ruary)?|march|apr(?:il)?|may|june|july|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\.?$/;
const TIME_WORD =
  /^(?:(?:year|month|week|day|hour|minute|decade|morning|evening|night|afternoon|weekend|season)s?|centur(?:y|ies)|today|yesterday|tomorrow|now|ago|later|earlier|recently|currently|\d+:\d\d)$/;

export type Form = 'year' | 'date' | 'time' | 'currency' | 'number' | 'name' | 'word' | 'function';

/** What a word's spelling and tag say of the questions that it can answer. */
export function formOf(word: Word, tag: string): Form {
  const { key, text } = word;
  if (!isContent(word)) return 'function';
  if (/^(?:mid-)?(?:1\d|20)\d\d(?:s|-\d+)?$/.test(key)) return 'year';
  if (DATE_WORD.test(key)) return 'date';
  if (TIME_WORD.test(key)) return 'time';
  if (/[\p{Sc}%]/u.test(key)) return 'currency';
  if (tag === 'CD' || /^\d/.test(key)) return 'number';
  return tag.startsWith('NNP') && /^\p{Lu}/u.test(text) ? 'name' : 'word';
}

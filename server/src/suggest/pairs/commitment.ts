import { setOf } from '../../text/function-words';
import { lemmaOf } from '../../text/lemmas';
import { baseFormOf } from './clause';
import { childOf, hasRole, isVerb, markerOf, type Node } from './nodes';

// What a word commits its sentence to, about the clause that completes it. A word that is on no list may deny that
// clause, as "refuse" and "pretend" do, so nothing is asked about the clause except through the word.

/** Whoever does one of these holds its clause to be true. */
const AFFIRMS = setOf(`
  say tell state report add write explain note claim announce acknowledge confirm estimate suggest argue warn believe
  think admit insist allege reveal comment assert declare conclude find show indicate observe stress recall predict
  pledge promise remark rule hold testify caution agree determine discover emphasise emphasize`);
/** What completes one of these happened, if it did. */
const ENTAILS = setOf(
  'manage continue keep end proceed happen finish resume succeed help force cause see hear watch find spend',
);
/** The same, but not before "to": "She had it mended" and "She had to mend it". */
const ENTAILS_BARE = setOf('have get go come leave make');
/** What completes one of these verbs or adjectives is to come, and may. */
const FORESEES = setOf(`
  allow enable permit encourage ask urge order require persuade convince expect tell invite advise instruct hope plan
  intend aim want seek decide agree promise propose offer schedule set design mean need choose prepare vote try attempt
  aspire pledge vow call suppose due likely certain able ready willing eligible free legal possible`);
/** The same, of nouns. */
const PROSPECTS = setOf(`
  effort attempt push bid decision order right power ability tendency opportunity chance need way proposal promise plan
  agreement request intention aim goal desire authority duty obligation permission potential capacity move call
  invitation commitment means method process purpose role task job focus responsibility strategy option oath
  pledge vow offer hope willingness determination approval licence license mandate requirement pressure incentive
  motion petition application resolution appeal`);
/** Nouns and adjectives whose clause is true: "The trouble is that it leaks". */
const FINDINGS = setOf(
  'fact truth reason result problem trouble limitation drawback advantage difference discovery finding true clear evident obvious apparent',
);
/** Whoever does one of these to a plan or a right leaves it standing, as one who drops or lacks it does not. */
const HOLDS = setOf(`
  have be announce make take give get grant accept express reserve reveal unveil sign issue launch find retain receive
  renew back support approve`);
/** What follows these verbs and nouns need not exist: "We need a nurse who speaks Polish", "reports of stolen guns". */
const INTENSIONAL = setOf(`
  seek want need look search require lack demand request hope wait call ask plan propose promise deny doubt dispute
  question rule exclude imagine dream pretend invent fear suspect risk avoid prevent ban forbid prohibit expect predict
  wish prefer owe miss resemble report rumour rumor claim allegation threat absence possibility chance sign evidence`);

/** "I thought that I had packed it" suggests the opposite, as "ruled out" does. */
export function affirms(verb: Node): boolean {
  const isTurned = verb.children.some(({ key }) => key === 'out') && !/^(?:f[io]u?nd|point)/.test(verb.key);
  return AFFIRMS.has(baseFormOf(verb)) && !/^(?:thought|believed)$/.test(verb.key) && !isTurned;
}

export function entails(verb: Node, complement: Node): boolean {
  const marker = markerOf(complement);
  const lemma = baseFormOf(verb);
  const goesOn = lemma === 'go' && verb.all[verb.token + 1]?.key === 'on';
  // Whoever began to write a book may never have written it, but whoever began to work has worked.
  const begins = /^(?:begin|start)$/.test(lemma) && (marker === 'by' || !childOf(complement, 'obj', 'xcomp'));
  return ENTAILS.has(lemma) || goesOn || begins || (ENTAILS_BARE.has(lemma) && marker === '');
}

const lemmaOfWord = (word: Node): string => (isVerb(word) ? baseFormOf(word) : lemmaOf(word.key, 'noun'));

/** Of "is likely", it is the adjective that counts. */
export const foresees = (word: Node): boolean =>
  FORESEES.has(isVerb(word) && word.isContent ? baseFormOf(word) : (childOf(word, 'attr') ?? word).key);
export const isFinding = ({ key }: Node): boolean => FINDINGS.has(key);
export const isIntensional = (word: Node): boolean => INTENSIONAL.has(lemmaOfWord(word));
export const isProspect = (noun: Node): boolean => PROSPECTS.has(noun.key) || PROSPECTS.has(lemmaOfWord(noun));

export function isHeld(prospect: Node): boolean {
  const { parent } = prospect;
  return hasRole(prospect, 'obl')
    ? /^(?:in|with|under|due to|because of)$/.test(markerOf(prospect))
    : parent !== undefined && (HOLDS.has(baseFormOf(parent)) || !parent.isContent);
}

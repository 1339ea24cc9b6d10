import { lemmaOf } from '../../english/lemmas';
import { sensesOf } from '../../english/senses';
import { childOf, isCommon, isName, type Node, oneOf } from './nodes';
import { bareNounPhrase } from './phrases';

/** What a noun phrase stands for, as far as the choice of question word goes. */
type Kind = 'person' | 'group' | 'place' | 'time' | 'money' | 'thing';

// WordNet gives every sense of a word and not the usual one: to it a "day" may be a person. These lists settle the rest.

const isPersonalPronoun = oneOf('i me you he him she her we us they someone somebody everyone everybody nobody anyone');
const isPerson = oneOf(`
  man woman child people person boy girl baby kid adult king queen prince princess duke lord lady emperor pope priest
  bishop monk son daughter father mother wife husband brother sister parent friend enemy police judge guard pilot chief
  general official executive secretary deputy captain coach cook chef nurse critic victim suspect witness host guest
  fan champion candidate expert individual youth troop staff crew personnel hero rebel slave god poet boss aide ally
  representative professional native local civilian democrat republican architect athlete colleague clerk
  couple guy human crewmember subordinate pupil defendant driver player member leader worker reader speaker supporter
  fighter designer runner doctor hunter painter editor killer producer master merchant minister officer sailor user
  settler walker climber rider striker keeper dealer passenger founder builder reporter commuter`);
const onlySoundsLikeAPerson = oneOf(`
  power factor character number letter giant precursor predecessor chapter cancer monster layer guarantee appointment
  talent transfer tier agent vector processor`);
const isGroup = oneOf(`
  council government company team committee army navy court board party agency group band family firm bank club
  administration authority parliament congress senate commission department ministry organization organisation union
  jury crowd audience public military force corporation university church league association community tribe bakery
  nation society bureau business workforce institute institution federation alliance coalition panel cabinet regime`);
const isPlace = oneOf(`
  city town village country state region area province county district capital island coast shore beach river lake sea
  ocean bay valley mountain hill forest desert park garden street road avenue square bridge harbour harbor port airport
  station house home building hall hotel hospital school university college church temple palace castle museum library
  theatre theater stadium arena office factory shop store market restaurant prison jail camp farm room kitchen world
  continent site border north south east west kingdom republic empire territory suburb centre center court bakery
  neighborhood neighbourhood location place peninsula basin hemisphere cathedral laboratory apartment yard
  tower barracks tent floor wall vicinity`);
export const isUnitOfTime = oneOf('second minute hour day night week weekend month year decade century millennium');
const isTime = oneOf(`
  monday tuesday wednesday thursday friday saturday sunday morning afternoon evening noon midnight dawn dusk today
  yesterday tomorrow tonight summer autumn winter season era period a.m. p.m. bc bce christmas easter`);
const MONTH = /^(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:\.|t\.|r?uary|ch|il|e|y|ust|t?ember|ober)?$/;
const YEAR_OR_HOUR = /^(?:(?:mid-)?(?:1\d|20)\d\ds?|\d\d?:\d\d)$/;
const isCurrency = oneOf('$ us$ £ € ¥ dollar euro yen cent');

export const isTitle = oneOf(`
  mr. mr mrs. mrs ms. ms dr. dr sir lord lady president minister senator governor mayor king queen prince princess
  emperor pope general captain colonel professor judge justice secretary chancellor chairman bishop saint coach`);

function nounSenses(lemma: string): string[] {
  return sensesOf(lemma).filter((sense) => sense.startsWith('noun'));
}

function kindOfCommonNoun(key: string): Kind {
  const singular = lemmaOf(key.replace(/^.+-/, ''), 'noun');
  const is = (listed: (word: string) => boolean): boolean =>
    listed(key) || listed(singular) || listed(key.replace(/s$/, ''));
  if (is(isCurrency)) return 'money';
  if (is(isTime) || is(isUnitOfTime)) return 'time';
  if (is(isPerson)) return 'person';
  if (is(isGroup)) return 'group';
  if (is(isPlace)) return 'place';
  const lemma = /(?:er|or|ist|an)s$/.test(key) ? key.replace(/^.+-|s$/g, '') : singular;
  const senses = nounSenses(lemma);
  const mayBeAThing = senses.some((sense) => /artifact|phenomenon|food|substance|quantity/.test(sense));
  if (!senses.includes('noun.person') || mayBeAThing || is(onlySoundsLikeAPerson)) return 'thing';
  return senses.length === 1 || /..(?:er|or|ist|ian|ant|ent|man|[^r]ee)$/.test(lemma) ? 'person' : 'thing';
}

function kindOfName(head: Node, phrase: readonly Node[]): Kind {
  const names = phrase.filter(
    (node) => node === head || (isName(node) && node.parent === head && !childOf(node, 'case')),
  );
  const last = names[names.length - 1];
  const hasArticle = phrase[0].tag === 'DT';
  const common = kindOfCommonNoun(last.key);
  const senses = nounSenses(last.key);
  const describes = (node: Node): boolean =>
    node !== last &&
    (isTitle(node.key) || (!isName(node) && node.tag === 'NN' && kindOfCommonNoun(node.key) === 'person'));
  const description = childOf(head, 'appos');
  if (phrase.some(describes) && !hasArticle) return 'person';
  if (common !== 'thing' && (hasArticle || common !== 'person' || names.length > 1)) return common;
  if (/^\p{Lu}\p{Ll}{3,}\p{Lu}/u.test(last.text)) return 'thing';
  if (/^(?:u\.?s\.?a?|u\.?k\.?)$/.test(last.key)) return 'place';
  if (/^[\p{Lu}.\d]{2,}$/u.test(last.text) && !/^[IVX]+$/.test(last.text)) return 'group';
  if (description && !isName(description) && kindOfCommonNoun(description.key) === 'person') return 'person';
  const isFullName =
    !hasArticle &&
    names.length > 1 &&
    last.role === 'flat' &&
    !(senses.includes('noun.location') && isCommon(names[0]));
  if (!isFullName && senses.includes('noun.location')) return 'place';
  if (hasArticle) return head.tag === 'NNPS' && senses.length === 0 ? 'group' : 'thing';
  if (isFullName) return 'person';
  if (senses.includes('noun.communication') && sensesOf(last.key).some((sense) => sense.startsWith('adj')))
    return 'thing';
  const listHead = head.role === 'conj' || head.role === 'appos' ? (head.parent ?? head) : head;
  if (
    /^(?:in|at|near|on)$/.test(childOf(listHead, 'case')?.key ?? '') ||
    (senses.includes('noun.object') && head.role !== 'nsubj')
  )
    return 'place';
  if (!isCommon(last) || senses.includes('noun.person')) return 'person';
  return head.role === 'nsubj' && names.length === 1 ? 'group' : 'thing';
}

export function kindOf(head: Node): Kind {
  if (isPersonalPronoun(head.key) && head.text !== 'US') return 'person';
  const phrase = bareNounPhrase(head);
  const isDate = phrase.some(({ text }) => MONTH.test(text)) && (MONTH.test(head.text) || head.tag === 'CD');
  if (isDate || YEAR_OR_HOUR.test(head.key)) return 'time';
  const whole = childOf(head, 'nmod');
  if (whole?.children[0]?.key === 'of' && isShare(head)) return kindOf(whole);
  if (head.key === 'others') return 'person';
  return isName(head) ? kindOfName(head, phrase) : kindOfCommonNoun(head.key);
}

const isShareWord = oneOf(
  'some all many most few each both none half majority number thousands hundreds dozens millions % percent end beginning start middle rest part',
);

/** "Most of the voters" are voters. */
export function isShare(head: Node): boolean {
  return head.tag === 'CD' || isShareWord(head.key);
}

/** A lone name that no dictionary has may be anything, unless the sentence goes on to say "he" or "she". */
export function isGuessedPerson(head: Node): boolean {
  if (!isName(head) || bareNounPhrase(head).length > 1 || sensesOf(head.key).length > 0) return false;
  let node: Node | undefined = head;
  while (node && !/^(?:he|his|him|she|her|who)$/.test(node.text)) node = node.next;
  return !node && kindOf(head) === 'person';
}

/** "Churchill" and "the four" may be "who" or "what". */
export function mayBeEither(head: Node): boolean {
  const senses = isName(head) && bareNounPhrase(head).length === 1 ? sensesOf(head.key) : [];
  return (
    (senses.includes('noun.person') && senses.includes('noun.location')) ||
    (head.tag === 'CD' && !childOf(head, 'nmod'))
  );
}

export function isSite(head: Node): boolean {
  const kind = kindOf(head);
  return kind === 'place' || (kind === 'group' && isPlace(head.key));
}

/** A group or a country is "who" when it acts, and "what" otherwise. */
export function whoOrWhat(head: Node, acts = false): string {
  const kind = kindOf(head);
  return kind === 'person' ||
    (acts && (kind === 'group' || (kind === 'place' && (isName(head) || /^countr/.test(head.key)))))
    ? 'who'
    : 'what';
}

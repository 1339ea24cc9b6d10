import uncountableNouns = require('wink-lexicon/src/uncountable-nouns.js');
import irregularVerbs = require('wink-lexicon/src/wn-verb-exceptions.js');
import { lemmaOf } from './lemmas';
import { canBeVerb, usualTagsOf } from './senses';

// WordNet lists irregular forms but does not say which is the past and which the participle.

/** The base form, the past, and the participle where it differs from the past. */
const STRONG_VERBS = `
  arise arose arisen,awake awoke awoken,be was been,bear bore borne,beat beat beaten,become became become,
  begin began begun,bend bent,bet bet,bid bid,bind bound,bite bit bitten,bleed bled,blow blew blown,
  break broke broken,breed bred,bring brought,build built,burst burst,buy bought,cast cast,catch caught,
  choose chose chosen,cling clung,come came come,cost cost,creep crept,cut cut,deal dealt,dig dug,do did done,
  draw drew drawn,drink drank drunk,drive drove driven,dwell dwelt,eat ate eaten,fall fell fallen,feed fed,feel felt,
  fight fought,find found,flee fled,fling flung,fly flew flown,forbid forbade forbidden,forsake forsook forsaken,
  freeze froze frozen,get got,forget forgot forgotten,give gave given,go went gone,grind ground,grow grew grown,
  hang hung,have had,hear heard,hide hid hidden,hit hit,hold held,hurt hurt,keep kept,kneel knelt,know knew known,
  lay laid,lead led,leave left,lend lent,let let,lie lay lain,light lit,lose lost,make made,mean meant,meet met,
  pay paid,put put,quit quit,read read,rid rid,ride rode ridden,ring rang rung,rise rose risen,run ran run,say said,
  see saw seen,seek sought,sell sold,send sent,set set,sew sewed sewn,shake shook shaken,shed shed,shine shone,
  shoot shot,show showed shown,shrink shrank shrunk,shut shut,sing sang sung,sink sank sunk,sit sat,slay slew slain,
  sleep slept,slide slid,sling slung,slit slit,sow sowed sown,speak spoke spoken,speed sped,spend spent,spin spun,
  spit spat,split split,spread spread,spring sprang sprung,stand stood,steal stole stolen,stick stuck,sting stung,
  stink stank stunk,stride strode stridden,strike struck,string strung,strive strove striven,swear swore sworn,
  sweep swept,swell swelled swollen,swim swam swum,swing swung,take took taken,teach taught,tear tore torn,tell told,
  think thought,throw threw thrown,thrust thrust,tread trod trodden,wake woke woken,wear wore worn,weave wove woven,
  weep wept,win won,wind wound,wring wrung,write wrote written`;

const PREFIX = /^(?:.+-|be|broad|fore?|in|mis|off|out|over|pre|re|under|un|up|with)(?=..)/;
const ONLY_LOOKS_PREFIXED = /^(?:behave|belie|relay|reprove)$/;

const IRREGULAR_PLURALS = `
  child children,person people,foot feet,tooth teeth,goose geese,mouse mice,ox oxen,criterion criteria,
  phenomenon phenomena,bacterium bacteria,medium media,datum data,nucleus nuclei,fungus fungi,stimulus stimuli,
  radius radii,alumnus alumni,genus genera,larva larvae,alga algae,axis axes,matrix matrices,vertex vertices,
  quiz quizzes,sheep sheep,deer deer,fish fish,aircraft aircraft,series series,species species,police police`;

type Table = Map<string, string[]>;

function tableOf(rows: string): Table {
  return new Map(rows.split(',').map((row) => [row.trim().split(' ')[0], row.trim().split(' ').slice(1)]));
}

let strongVerbs: Table | undefined;
let irregularPlurals: Table | undefined;

function strongForms(base: string): string[] | undefined {
  strongVerbs ??= tableOf(STRONG_VERBS);
  if (strongVerbs.has(base) || ONLY_LOOKS_PREFIXED.test(base)) return strongVerbs.get(base);
  const prefix = PREFIX.exec(base)?.[0] ?? '';
  return strongVerbs.get(base.slice(prefix.length))?.map((form) => prefix + form);
}

/** Doubling follows stress, which spelling does not show, so WordNet decides for all but words of one syllable. */
function beforeVowel(base: string): string {
  const doubled = base + (base.endsWith('c') ? 'k' : base.slice(-1));
  const listed = irregularVerbs[`${doubled}ed`] === base || irregularVerbs[`${doubled}ing`] === base;
  return listed || /^[^aeiou]+[aeiou][bdgmnpt]$/.test(base) ? doubled : base;
}

function withS(base: string): string {
  if (/[^aeiou]y$/.test(base)) return `${base.slice(0, -1)}ies`;
  const hissing = /(?:[sxz]|[cs]h)$/.test(base) && !/(?:stomach|monarch|patriarch|epoch|tech)$/.test(base);
  return hissing || /^(?:(?:under|out|over|re|un|for)?[dg]o|echo|veto|hero|potato|tomato|torpedo|volcano)$/.test(base)
    ? `${base}es`
    : `${base}s`;
}

export function pastOf(base: string): string {
  const strong = strongForms(base);
  if (strong) return strong[0];
  if (/[^aeiou]y$/.test(base)) return `${base.slice(0, -1)}ied`;
  return base.endsWith('e') ? `${base}d` : `${beforeVowel(base)}ed`;
}

export function participleOf(base: string): string {
  return strongForms(base)?.at(-1) ?? pastOf(base);
}

export function thirdPersonOf(base: string): string {
  return base === 'be' ? 'is' : base === 'have' ? 'has' : withS(base);
}

function gerundOf(base: string): string {
  if (base.endsWith('ie')) return `${base.slice(0, -2)}ying`;
  return /.[^eoy]e$/.test(base) ? `${base.slice(0, -1)}ing` : `${beforeVowel(base)}ing`;
}

function verbFormsOf(base: string): string[] {
  return [base, thirdPersonOf(base), pastOf(base), participleOf(base), gerundOf(base)];
}

function pluralOf(singular: string): string {
  irregularPlurals ??= tableOf(IRREGULAR_PLURALS);
  return (
    irregularPlurals.get(singular)?.[0] ??
    [
      singular.replace(/(?<!hu|ger|ro|sha|talis)man$/, 'men'),
      singular.replace(/(?<=kni|wi|li)fe$|(?<=hal|cal|el|wol|lea|loa|thie)f$/, 'ves'),
      singular.replace(/sis$/, 'ses'),
    ].find((plural) => plural !== singular) ??
    withS(singular)
  );
}

/** The base of a lower-case inflected verb. The lemmatizer alone takes "hoped" for a form of "hop". */
export function baseOf(inflected: string): string | undefined {
  const prefix = /^.+-/.exec(inflected)?.[0] ?? '';
  const word = inflected.slice(prefix.length);
  const lemma = lemmaOf(word, 'verb');
  const base =
    [lemma, `${lemma}e`].find((guess) => canBeVerb(guess) && verbFormsOf(guess).includes(word, 1)) ??
    (lemma === word ? undefined : lemma);
  return base && prefix + base;
}

/** The other forms of a verb or common noun, in lower case, with the base form first if the word is not that itself. */
export function inflectionsOf(word: string): string[] {
  const key = word.toLowerCase();
  const forms: string[] = [];
  const base = baseOf(key) ?? key;
  // WordNet has a verb for most nouns, and few of them are in use.
  if (canBeVerb(base) && (base !== key || usualTagsOf(key).some((tag) => tag.startsWith('VB'))))
    forms.push(...verbFormsOf(base));
  const singular = lemmaOf(key, 'noun');
  if (singular !== key && pluralOf(singular) === key) forms.unshift(singular);
  else if (word === key && usualTagsOf(key)[0] === 'NN' && !/[^sui]s$|ing$/.test(key) && !uncountableNouns[key])
    forms.push(pluralOf(key));
  return [...new Set(forms)].filter((form) => form !== key);
}

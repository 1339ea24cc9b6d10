import { stem } from 'porter2';
import irregularAdjectives = require('wink-lexicon/src/wn-adjective-exceptions.js');
import irregularNouns = require('wink-lexicon/src/wn-noun-exceptions.js');
import irregularVerbs = require('wink-lexicon/src/wn-verb-exceptions.js');

// Forms are found without a dictionary, whose loading would cost more than checking a whole corpus.

/** Families that no suffix rule joins. The first word names the family. */
const FAMILIES = `
  die death dead,bear birth born,sell sale,lose loss,choose choice,grow growth,believe belief,live life alive,
  prove proof,speak speech,fly flight,give gift,think thought,see sight,sing song,marry marriage,succeed success,
  respond response,defend defense defence,offend offense offence,advise advice,analyze analyse analysis,
  maintain maintenance,explain explanation,complain complaint,pronounce pronunciation,destroy destruction,
  solve solution,resolve resolution,evolve evolution,reveal revelation,weigh weight,high height,long length,
  strong strength,wide width,deep depth,hot heat,free freedom,poor poverty,able ability,serve service,
  publish publication,recognize recognise recognition,compete competition competitor,define definition,
  acquire acquisition,intend intention,attend attendance,behave behavior behaviour,bury burial,try trial,
  fail failure,depart departure,expose exposure,close closure,press pressure,steal theft,person people,
  science scientist scientific,history historian,politics politician,economy economic economist,
  dollar $ us$,percent % percentage,pound £,euro €,yen ¥,degree °,u.s. u.s usa u.s.a.,u.k. u.k uk,u.n. u.n un,
  america american,britain british,england english,france french,spain spanish,china chinese,japan japanese,
  germany german,italy italian,canada canadian,mexico mexican,europe european,greece greek,ireland irish,
  scotland scottish,wales welsh,sweden swedish,poland polish,turkey turkish,norway norwegian,rome roman,
  israel israeli,iraq iraqi,pakistan pakistani,portugal portuguese,ukraine ukrainian,
  january jan.,february feb.,april apr.,august aug.,september sept. sep.,october oct.,november nov.,december dec.,
  one 1,two 2,three 3,four 4,five 5,six 6,seven 7,eight 8,nine 9,ten 10,eleven 11,twelve 12,twenty 20,
  first 1st,second 2nd,third 3rd,fourth 4th,fifth 5th,sixth 6th,seventh 7th,eighth 8th,ninth 9th,tenth 10th`;

let familyOfStem: Map<string, string> | undefined;

function familyOf(wordStem: string): string | undefined {
  familyOfStem ??= new Map(
    FAMILIES.split(',').flatMap((family) => {
      const stems = family
        .trim()
        .split(' ')
        .map((word) => stem(word));
      return stems.map((member): [string, string] => [member, stems[0]]);
    }),
  );
  return familyOfStem.get(wordStem);
}

/** Endings that the stemmer leaves, and what the related word has in their place. */
const DERIVATIONS: [ending: RegExp, replacement: string][] = [
  [/(?<=..[aeiou])sions?$/, 'de'],
  [/(?<=..)nsions?$/, 'nd'],
  [/(?<=.)missions?$/, 'mit'],
  [/(?<=..)ductions?$/, 'duce'],
  [/(?<=..)scriptions?$/, 'scribe'],
  [/(?<=..)ceptions?$/, 'ceive'],
  [/(?<=...)umptions?$/, 'ume'],
  [/(?<=...)ications?$/, 'y'],
  [/(?<=...)itions?$/, 'e'],
  [/(?<=...)i(?:ers?|est)$/, 'y'],
  [/(?<=...)(?:ers?|est)$/, 'ed'],
  [/(?<=...)ors?$/, 'ed'],
  [/(?<=....)(?:ists?|ians?|ments?|ship|ery|al)$/, ''],
  [/(?<=...a)ns?$/, ''],
  [/(?<=...)is(?:e[ds]?|ing|ations?)$/, 'ize'],
  [/(?<=...)ours?$/, 'or'],
  [/(?<=...)men$/, 'man'],
  [/(?<=\d),(?=\d)/g, ''],
];

/** Most words have none of these endings, and one test costs less than all of them. */
const ANY_DERIVATION = new RegExp(DERIVATIONS.map(([ending]) => ending.source.replace(/^\(\?<=.*?\)/, '')).join('|'));

/** Words that only look derived. */
const UNDERIVED =
  /^(?:corner|number|former|forest|mother|matter|letter|flower|summer|power|paper|offer|proper|center|better|manner|master|water|after|never|ever|other|interest|honest|modest|career|major|minor|factor|department|moment|several|general|position|news)s?$/;

/** The stems that a folded word shares with its inflections: "took" and "taking" both give "take". */
export function inflectionStems(word: string): string[] {
  const stems = [word === 'news' ? word : stem(word)];
  const lemma = irregularVerbs[word] ?? irregularNouns[word] ?? irregularAdjectives[word];
  if (typeof lemma === 'string' && stem(lemma) !== stems[0]) stems.push(stem(lemma));
  return stems;
}

/** Further stems that a folded word shares with the words that it derives from: "decision" gives "decid". */
export function derivationStems(word: string, ownStems: readonly string[]): string[] {
  const stems: string[] = [];
  for (const own of ownStems) {
    const family = familyOf(own);
    if (family) stems.push(family);
  }
  if (ANY_DERIVATION.test(word) && !UNDERIVED.test(word)) {
    for (const [ending, replacement] of DERIVATIONS) {
      const base = word.replace(ending, replacement);
      if (base !== word) stems.push(stem(base));
    }
  }
  return stems.length === 0 ? stems : stems.filter((derived) => !ownStems.includes(derived));
}

/** Whether a folded word is spelt as a past tense or a past participle. */
export function looksPast(word: string): boolean {
  return /[^e]ed$/.test(word) || (typeof irregularVerbs[word] === 'string' && !/(?:ing|s)$/.test(word));
}

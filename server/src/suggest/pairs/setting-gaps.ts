import { type Clause, isBridge } from './clause';
import {
  auxiliariesOf,
  isAsHedge,
  isConnective,
  isGoverningAdverb,
  isHedge,
  isOtherWorld,
  isRestricted,
  isSetPhrase,
  tensedWordOf,
} from './governors';
import { childOf, childrenOf, hasRole, isNegative, isVerb, markerOf, type Node, subtree, wordsUnder } from './nodes';
import { restOf } from './phrases';
import { canAsk, isPlace, settingOf } from './question-words';
import { LIKELY, likelihood, likelySetting, POSSIBLE, SURE } from './roles';

import { type AnsweredGap, answered } from './answered-gap';

function settingGap(phrase: Node, verb: Node): AnsweredGap[] {
  if (isConnective(phrase) || (phrase.antecedent ? phrase.tag !== 'WRB' : phrase.tag.startsWith('W'))) return [];
  // The "last week" of "flooded by last week's storm" makes it look like a time.
  if (markerOf(phrase) === 'by' && likelihood(verb, phrase, 'subject') >= LIKELY) return [];
  let opening: string | undefined = settingOf(phrase);
  if (hasRole(phrase, 'advmod') && !phrase.antecedent) {
    const isHabit =
      /^(?:often|always|usually|sometimes|frequently|daily|weekly|monthly|annually|twice|regularly|occasionally)$/.test(
        phrase.key,
      );
    const isManner = opening !== 'when' && phrase.key.endsWith('ly') && !isGoverningAdverb(phrase);
    // "How should you not tighten it?" and "When has it not come? - yet" are true, but nobody asks them.
    if (isRestricted(verb) && !isHabit) return [];
    if (isManner) opening = 'how';
    if (isHabit) opening = 'how often';
    else if (
      isGoverningAdverb(phrase) ||
      !(isManner || opening === 'when' || opening === 'where') ||
      /^(?:still|already|again|back|away|ever|there|here|out|up|down|in|off|yet|late|forward)$/.test(phrase.key)
    )
      return [];
  }
  if (hasRole(phrase, 'obl') && (opening === 'how' || (opening === 'where' && !isPlace(phrase)))) return [];
  if (/^(?:even|only)$/.test(wordsUnder(phrase)[0].key) && hasRole(phrase, 'advcl')) return [];
  return opening && (!isSetPhrase(phrase) || (phrase.token > verb.token && opening === 'where'))
    ? [
        {
          ...answered(phrase, verb, true),
          opening: [opening],
          kind: 'setting',
          fluency: hasRole(phrase, 'advmod') ? 0.85 : 1,
        },
      ]
    : [];
}

/** The labeller knows a question word for more phrases than the grammar does. */
function labelledSettings(verb: Node, known: readonly AnsweredGap[]): AnsweredGap[] {
  return childrenOf(verb, 'obl', 'advcl', 'advmod', 'xcomp').flatMap((phrase): AnsweredGap[] => {
    const own = known.find((gap) => gap.phrase === phrase);
    const opening = likelySetting(verb, phrase, own ? SURE : POSSIBLE);
    // "Where was he shot?" is better than "What was he shot in?"
    if (own && !own.left) return [];
    if (!opening || isConnective(phrase) || isOtherWorld(phrase) || isHedge(phrase) || isAsHedge(phrase)) return [];
    if (phrase.antecedent || wordsUnder(phrase).some((word) => isNegative(word) || word.tag.startsWith('W'))) return [];
    // "Away" is only half of "away from the light".
    if (
      !canAsk(opening, phrase) ||
      (hasRole(phrase, 'advmod') &&
        phrase.children.length === 0 &&
        /^(?:from|of)$/.test(verb.all[phrase.token + 1]?.key))
    )
      return [];
    if (
      opening.startsWith('how') &&
      isRestricted({ ...verb, children: verb.children.filter((child) => child !== phrase) })
    )
      return [];
    return [{ ...answered(phrase, verb, true), opening: [opening], kind: 'setting' }];
  });
}

/** "On Friday she rang and resigned" has a time for both verbs. */
function sharedSettings({ verb, mood }: Clause): AnsweredGap[] {
  // What came "later", or "after robbing a bank", has a time and place of its own.
  const isApart = (one: Node): boolean =>
    /^(?:after|before|since|until)$/.test(markerOf(one)) ||
    one.children.some(({ key }) =>
      /^(?:later|then|earlier|subsequently|eventually|afterwards?|previously|soon|now|having)$/.test(key),
    );
  if (isApart(verb)) return [];
  const neighbours: Node[] = [];
  for (
    let own = verb;
    own.parent && !isApart(own) && isVerb(own.parent) && hasRole(own, 'conj', 'xcomp', 'advcl');
    own = own.parent
  )
    neighbours.push(own.parent);
  neighbours.push(...childrenOf(verb, 'conj', 'xcomp').filter((one) => !isApart(one)));
  const settingsOf = (one: Node): Node[] =>
    childrenOf(one, 'obl', 'advcl', 'advmod').filter((phrase) => !isConnective(phrase) && !phrase.antecedent);
  // What opens a sentence holds for all of it. What stands by one verb holds for another only if nothing parts them.
  const reaches = (phrase: Node): boolean =>
    phrase.token < (childOf(phrase.parent as Node, 'nsubj')?.token ?? -1) || hasRole(verb, 'xcomp');
  const isAlike = !childOf(verb, 'nsubj', 'advmod') && childOf(verb, 'cc')?.key !== 'but';
  return (['when', 'where', 'why', 'how long'] as const).flatMap((opening): AnsweredGap[] => {
    if (settingsOf(verb).some((phrase) => likelihood(verb, phrase, opening) > 0.3 || settingOf(phrase) === opening))
      return [];
    const phrase = neighbours
      .flatMap((one) => settingsOf(one).filter((own) => likelySetting(one, own, POSSIBLE) === opening))
      .find(
        (one) =>
          !subtree(one).includes(verb) &&
          !isGoverningAdverb(one) &&
          !/^(?:from|to|into)$/.test(markerOf(one)) &&
          likelySetting(verb, one, reaches(one) || mood === 'intended' ? LIKELY : SURE) === opening &&
          (reaches(one) || isAlike),
      );
    return phrase ? [{ ...answered(phrase, verb, true), opening: [opening], kind: 'setting' }] : [];
  });
}

/** "How can you reset it? - click the link", for "To reset it, click the link". */
function meansGap({ verb, mood, subject, isImplied }: Clause): AnsweredGap[] {
  const main = verb.parent;
  if (mood !== 'intended' || !main || !hasRole(verb, 'advcl') || !isVerb(main) || isRestricted(main)) return [];
  if (subject && (isImplied === true || likelihood(verb, main, 'how') < POSSIBLE)) return [];
  const answer = restOf(main, verb).filter(
    ({ token }) => subject?.parent !== main || token >= (auxiliariesOf(main).at(0) ?? main).token,
  );
  return [{ phrase: main, head: main, answer, opening: ['how'], kind: 'setting', fluency: 0.9 }];
}

/** A gap for each time, place, cause and manner of a clause. */
export function settingGaps(clause: Clause, known: readonly AnsweredGap[]): AnsweredGap[] {
  const { verb, mood, governor } = clause;
  // "When did they discover that it had gone?" would ask about the discovery.
  if (governor && tensedWordOf(verb) && !isBridge(governor.clause)) return [];
  const isPurpose = mood === 'intended' || (governor && hasRole(verb, 'advcl'));
  const own = isPurpose ? [] : childrenOf(verb, 'obl', 'advcl', 'advmod').flatMap((phrase) => settingGap(phrase, verb));
  const shares = !governor && !isRestricted(verb) && !(mood === 'intended' && clause.isImplied);
  return [
    ...own,
    ...labelledSettings(verb, [...known, ...own]),
    ...(shares ? sharedSettings(clause) : []),
    ...meansGap(clause),
  ];
}

import { Features, mix } from '../english/hashing';
import { childrenOf, depthOf } from '../english/tree';
import { addQuestionFeatures, bucket, type Clues, Use } from './clues';
import type { Choice } from './network';
import { applyRules, confidenceOf, framesOf, type Rules } from './rules';
import { NO_TOKEN, type Traits } from './traits';

// The first step of ranking: which token heads the answer.

const features = new Features();

/** For each token, the confidence of the whole rule that reaches it, and of the single paths together. */
export function ruleVotes({ sentence, reading }: Clues, rules: Rules): { whole: number[]; single: number[] } {
  const [whole = [], ...singles] = framesOf(reading).map((frame) => applyRules(rules, sentence, frame));
  return {
    whole: sentence.words.map((_, token) => confidenceOf(whole[token])),
    single: sentence.words.map(
      (_, token) => 1 - singles.reduce((doubt, found) => doubt * (1 - confidenceOf(found[token])), 1),
    ),
  };
}

function addOwnFeatures(f: Features, { traits, parse, opening, frame, focus }: Clues, token: number): void {
  const { word, tag, outline, relation, label, marker, form, classes, dependents, determiner, start, end } =
    traits[token];
  const near = (at: number): Traits => traits[at] ?? NO_TOKEN;
  const head = near(parse.heads[token]);
  f.from(0).add(word).add(outline).add(relation, tag).add(label).add(dependents).add(determiner, form);
  f.add(near(token - 1).outline)
    .add(near(token + 1).outline)
    .add(head.tag, head.relation)
    .add(bucket(end - start));
  f.add(opening, tag).add(opening, form).add(opening, marker).add(frame, relation).add(focus.word, form);
  f.add(Math.min(depthOf(parse, token), 4));
  for (const sense of classes) f.from(20).add(opening, sense, form);
  if (focus.token < 0 && focus.classes.length > 0) {
    f.from(22).add(Number(classes.some((sense) => focus.classes.includes(sense))), form);
  }
}

/** How the question's words lie around the token. */
function addOverlapFeatures(f: Features, clues: Clues, token: number): void {
  const { traits, parse, use, asked, fresh, opening, frame, preposition, ending, focus, lastBefore, firstAfter } =
    clues;
  const { start, end, marker, relation, tag } = traits[token];
  const used = (at: number): number => use[at] ?? -1;
  const head = parse.heads[token];
  const inside = asked[end] - asked[start];
  const outside = asked[use.length] - inside;
  f.from(100)
    .add(use[token], Number(traits[token].isContent))
    .add(use[token], frame, Number(focus.token === token));
  f.add(used(token - 1), use[token], used(token + 1)).add(used(head), use[token], relation);
  f.add(used(start - 1), used(start - 2), used(end)).add(used(head), used(parse.heads[head]), use[token]);
  f.add(Math.min(inside, 3), Math.min(outside, 2), Math.min(fresh[end] - fresh[start], 3));
  f.add(preposition === 0 ? 0 : preposition === marker ? 1 : 2, Number(marker === 0));
  f.add(preposition, marker)
    .add(ending, tag)
    .add(Number(marker !== 0), used(start - 1), Number(preposition !== 0));
  f.add(frame, lastBefore < 0 ? 99 : bucket(start - lastBefore)).add(
    ending,
    lastBefore < 0 ? 99 : bucket(token - lastBefore),
  );
  f.add(frame, firstAfter < 0 ? 99 : bucket(firstAfter - token));
  f.add(opening, focus.token < 0 ? 99 : bucket(focus.token - token));
  // The content words between the token and the question's nearest word on each side.
  let [left, right] = [token - 1, token + 1];
  while (left >= 0 && asked[left] === asked[token]) left--;
  while (right < use.length && asked[right + 1] === asked[token + 1]) right++;
  const leftGap = left < 0 ? -1 : bucket(fresh[token] - fresh[left]);
  const rightGap = right >= use.length ? -1 : bucket(fresh[right] - fresh[token + 1]);
  f.add(leftGap, frame).add(rightGap, frame).add(leftGap, rightGap);
  f.add(Math.min(asked[token], 2), Math.min(asked[use.length] - asked[token + 1], 2), frame);
  for (const child of childrenOf(parse, token).slice(0, 8)) {
    if (use[child] > Use.elsewhere) f.from(130).add(traits[child].relation, Math.min(use[token], 2));
  }
}

/** The paths to the token from each constituent of the question. */
function addPathFeatures(f: Features, { anchors, opening, frame, use, traits, focus }: Clues, token: number): void {
  let nearest = anchors.at(0);
  for (const anchor of anchors) {
    const { hash, shape, steps, firstStep, lastStep } = anchor.paths[token];
    if (nearest && steps < nearest.paths[token].steps) nearest = anchor;
    const side = Math.sign(token - anchor.token);
    f.from(200).add(anchor.kind, Math.min(steps, 6), side);
    if (steps > 4) continue;
    f.add(hash, anchor.kind).add(hash, anchor.slot).add(shape, anchor.slot, side).add(firstStep, anchor.slot);
    f.add(lastStep, anchor.kind, frame).add(hash, opening);
    if (anchor.token === focus.token) f.add(hash);
  }
  if (!nearest) return;
  const { hash, shape, steps, via } = nearest.paths[token];
  let skipped = 0;
  for (let at = via, left = 4; at >= 0 && left > 0; at = nearest.paths[at].via, left--) {
    if (use[at] <= Use.elsewhere) skipped = mix(skipped, traits[at].relation);
  }
  f.from(220)
    .add(hash)
    .add(shape, frame)
    .add(skipped, traits[token].relation)
    .add(Math.min(steps, 5), traits[token].form, opening);
}

const LONGEST_STRETCH = 5;

/** The words between the token and each constituent, which stay right where the parse is wrong. */
function addSurfaceFeatures(f: Features, { anchors, traits, breaks, use, frame }: Clues, token: number): void {
  for (const anchor of anchors) {
    const side = Math.sign(token - anchor.token);
    const [from, to] = side > 0 ? [anchor.token + 1, token] : [token + 1, anchor.token];
    f.from(240).add(anchor.slot, side, Math.min(breaks[to] - breaks[from], 2));
    if (to - from > LONGEST_STRETCH) continue;
    let between = side;
    for (let at = from; at < to; at++) {
      if (traits[at].link !== traits[at + 1].link && use[at] <= Use.elsewhere) between = mix(between, traits[at].link);
    }
    f.add(between, anchor.kind, traits[token].link).add(between, anchor.slot).add(between, frame);
  }
}

/** For each token, how many that are of its form, and not in the question, are nearer to the question's words. */
function nearerRivals({ traits, use }: Clues, distances: readonly number[]): number[] {
  const twoNearest = new Map<number, number[]>();
  traits.forEach(({ form }, token) => {
    if (use[token] !== Use.none) return;
    const [first, second] = twoNearest.get(form) ?? [Infinity, Infinity];
    const distance = distances[token];
    if (distance < second) twoNearest.set(form, [Math.min(first, distance), Math.max(first, distance)]);
  });
  return traits.map(({ form }, token) => twoNearest.get(form)?.filter((other) => other < distances[token]).length ?? 0);
}

function grade(confidence: number): number {
  return Math.ceil(8 * Math.sqrt(confidence));
}

/** The options are `tokens`, in their order. */
export function headChoice(clues: Clues, rules: Rules, tokens: readonly number[]): Choice {
  const { whole, single } = ruleVotes(clues, rules);
  const [bestWhole, bestSingle] = [Math.max(...whole), Math.max(...single)];
  const distances = clues.use.map((_, token) => clues.anchors.reduce((sum, { paths }) => sum + paths[token].steps, 0));
  const least = Math.min(
    ...distances.filter((_, token) => clues.traits[token].isContent && clues.use[token] === Use.none),
  );
  const rivals = nearerRivals(clues, distances);
  return {
    options: tokens.map((_, option) => [option]),
    shared: () => addQuestionFeatures(features.clear(), clues),
    features: (option) => {
      const token = tokens[option];
      const f = features.clear();
      addOwnFeatures(f, clues, token);
      addOverlapFeatures(f, clues, token);
      addPathFeatures(f, clues, token);
      addSurfaceFeatures(f, clues, token);
      f.from(300).add(grade(whole[token]), Number(whole[token] === bestWhole));
      f.add(grade(single[token]), Number(single[token] === bestSingle));
      f.add(rivals[token], clues.traits[token].form, clues.opening);
      return f.add(bucket(distances[token] - least), Math.min(clues.anchors.length, 3));
    },
  };
}

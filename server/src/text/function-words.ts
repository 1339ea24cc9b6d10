export function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export const QUESTION_WORDS = setOf('who whom whose what which when where why how');

export const AUXILIARIES = setOf(`
  am is are was were be been being do does did have has had can could will would shall should may might must
  ca wo sha ai 's 're 've 'll 'd 'm`);

export const PRONOUNS = setOf(`
  i me my mine myself you your yours yourself yourselves he him his himself she her hers herself it its itself
  we us our ours ourselves they them their theirs themselves oneself
  someone somebody something somewhere anyone anybody anything`);

export const DETERMINERS = setOf('a an the this that these those some any each every no another either neither');

export const PREPOSITIONS = setOf(`
  about above across after against along among amongst around as at before behind below beside besides between
  beyond by despite down during for from in inside into like near of off on onto out outside over per since than
  through throughout to toward towards under until up upon via with within without`);

export const CONJUNCTIONS = setOf('and or but nor so yet if because although though while whether unless whereas');

export const OTHER_STOP_WORDS = setOf(`
  not n't there here then also too very just only such both all other else same more most much many few again
  doing done having however thus therefore`);

/** The halves of contractions that have only one meaning. */
export const FULL_FORMS = new Map(
  Object.entries({
    ca: 'can',
    wo: 'will',
    sha: 'shall',
    "'ll": 'will',
    "'re": 'are',
    "'m": 'am',
    "'ve": 'have',
    "n't": 'not',
  }),
);

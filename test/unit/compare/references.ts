export const FILE = `# id = hull
The crew has painted the ferry's hull, however.
Who painted? - The crew
What was painted? - the ferry's hull
`;

export const CONLL_2005 = `The DT (S(NP* - * (A0* *
crew NN *) - * *) *
has VBZ (VP* have (V*) * *
painted VBN (VP* paint (A1* (V*) *
the DT (NP* - * (A1* (A1*
ferry NN * - * * *
's POS * - * * *A1)
hull NN *) hull *) *) (V*)
, , * - * * *
however RB *)) - * (AM-DIS*) *
. . *) - * * *
`;

export const CONLL_2012 = `#begin document (a/b); part 000
a/b 0 0 Ada NNP (TOP(S* - - - - (PERSON) (ARG1*) (0)
a/b 0 1 seems VBZ * seem 01 - - * (V*) -
a/b 0 2 to TO * - - - - * (C-ARG1* -
a/b 0 3 row VB *)) - - - - * *) -

#end document
`;

const judged = (...spans: (number[] | null)[]) => ({
  answerJudgments: spans.map((span) => (span ? { isValid: true, spans: [span] } : { isValid: false })),
});

export const BANK = `${JSON.stringify({
  sentenceId: 'other-id',
  sentenceTokens: "The crew has painted the ferry 's hull , however .".split(' '),
  verbEntries: {
    3: {
      verbIndex: 3,
      questionLabels: {
        'Who painted something?': judged([0, 2], [1, 2], null),
        'How did someone paint?': judged([9, 10]),
        'Why did someone paint?': judged([7, 8], null, null),
      },
    },
  },
})}\n`;

export const ARCS = `${JSON.stringify({
  id: 'hull',
  tokens: ['The', 'crew', 'has', 'painted', 'the', "ferry's", 'hull,', 'however.'],
  arcs: [{ predicate: 3, argument: [6, 4, 5], role: 'What was painted?' }],
})}\n`;

export const AMR = `# AMR release; corpus: test

# ::id mast.1 ::date 2024-01-02T03:04:05 ::preferred
# ::snt Ada Byron wants to repair the mast (12:30) that broke.
(w / want-01~e.2
      :ARG1 (r / repair-01
            :ARG0 p
            :ARG1 (m / mast
                  :ARG1-of (b / break-01)))
      :ARG0 (p / person :wiki "Ada_(name)"
            :name (n / name :op1 "Ada" :op2 "Byron"))
      :time (d / date-entity :time "12:30"))
`;

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { sentenceOf, tokensText } from '../../../server/src/text/sentence';
import { readAnswer } from '../../../server/src/format/answers';
import { fronted } from '../../../server/src/suggest/pairs/fronting';
import { rewritesOf } from '../../../server/src/suggest/pairs/suggest';
import { BlockSuggester } from '../../../server/src/checks/fixes/suggester';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { blockOf } from '../../support/blocks';
import { ROOT } from '../../support/files';
import { model } from '../../support/service';

async function offers(text: string, line: string) {
  const sentence = sentenceOf(text);
  const [question, answer] = line.split(' - ');
  const tokens = answer ? readAnswer(sentence, answer).tokens : [];
  return (await rewritesOf(model, sentence, question, tokens)).map(
    (pair) => `${pair.question} - ${tokensText(sentence, pair.tokens)}`,
  );
}

const BRIDGE = 'The council closed the bridge after a storm tore the rails.';

/** Under each sentence, `typed line => a pair that is among the first two offered`. */
const CASES = `
${BRIDGE}
did the council close the bridge => Who closed the bridge? - The council
DID THE COUNCIL CLOSE THE BRIDGE? => Who closed the bridge? - The council
Didn’t the council close the bridge? => Who closed the bridge? - The council
Was the bridge closed? => What did the council close? - the bridge
Has the bridge been closed? => What did the council close? - the bridge
Was the bridge closed by the council? => What did the council close? - the bridge
Did a storm tear the rails? => What tore the rails? - a storm
Did they close it? => Who closed the bridge? - The council
The council closed the bridge, didn't it? => Who closed the bridge? - The council
The bridge was closed, right? => What did the council close? - the bridge
Is it true that the council closed the bridge? => Who closed the bridge? - The council
Do you know who closed the bridge? => Who closed the bridge? - The council
Did the council open or close the bridge? => Who closed the bridge? - The council
Did the mayor or the council close the bridge? => Who closed the bridge? - The council
The council closed? => What did the council close? - the bridge
The storm tore? - the rails => What did a storm tear? - the rails
Closed the bridge? - The council => Who closed the bridge? - The council
The bridge was closed by? - The council => Who closed the bridge? - The council

In May, Will Okafor's bakery sold 1817 loaves for $4 each after the council's decision to close the old bridge.
Did the bakery sell loaves? => What sold 1817 loaves? - Will Okafor's bakery
Did the bakery sell loaves? => What did Will Okafor's bakery sell? - 1817 loaves
Isn’t the bridge old? => What kind of bridge? - old
Is the bridge old or new? - old => What kind of bridge? - old
Were the loaves sold in May or June? => When did Will Okafor's bakery sell 1817 loaves? - In May
In May, did the bakery sell loaves? => What did Will Okafor's bakery sell in May? - 1817 loaves
Does Will Okafor own a bakery? => Whose bakery sold 1817 loaves? - Will Okafor
Did the council decide to close the bridge? => What was the council's decision? - to close the old bridge
The loaves were sold for? - $4 => What did Will Okafor's bakery sell 1817 loaves for? - $4 each

Maria teaches chemistry at a school in Lisbon, and her students love the experiments.
Does maria teach chemistry? => What does Maria teach at a school in Lisbon? - chemistry
Do her students love the experiments? => Who loves the experiments? - her students
Is the school in Lisbon? => Where does Maria teach chemistry? - at a school in Lisbon
Does Maria work in Lisbon? => What does Maria teach at a school in Lisbon? - chemistry
Does she teach chemistry or physics? => What does Maria teach at a school in Lisbon? - chemistry
Is Maria a teacher? => Who teaches chemistry at a school in Lisbon? - Maria

The engineers did not finish the tunnel because the pumps had failed.
Did the engineers finish the tunnel? => Who did not finish the tunnel because the pumps had failed? - The engineers
Was the tunnel finished? => What did the engineers not finish because the pumps had failed? - the tunnel
Had the pumps failed? => What had failed? - the pumps
Did he say why the engineers did not finish the tunnel? => Why did the engineers not finish the tunnel? - because the pumps had failed

Three children were rescued from the river by firefighters on Tuesday.
Were three children rescued? => Who was rescued from the river? - Three children
Did firefighters rescue three children? - Three => Who was rescued from the river by firefighters? - Three children
Were the children rescued on Tuesday or Friday? => When were three children rescued from the river? - on Tuesday
Have the children been rescued or not? => Who was rescued from the river? - Three children
Was anyone rescued? => Who was rescued from the river? - Three children

The man who found the wallet gave it to the police, and the owner paid him a reward of $50.
Did the man who found the wallet give it to the police? => Who gave it to the police? - The man who found the wallet
Did the owner pay him a reward? => Who paid him a reward of $50? - the owner
Was the reward $50? => What did the owner pay him? - a reward of $50

The minister said that taxes would rise in April.
Did the minister say that taxes would rise? => Who said that taxes would rise in April? - The minister
Will taxes rise? => What would rise in April, according to the minister? - taxes
Would taxes rise in April? => When would taxes rise, according to the minister? - in April
Will taxes rise or fall? => What would rise in April, according to the minister? - taxes

Visitors must not feed the animals, because they can become aggressive.
Can visitors feed the animals? => Who must not feed the animals, because they can become aggressive? - Visitors
Can the animals become aggressive? => Why must visitors not feed the animals? - because they can become aggressive

The novel was written by a retired teacher who lives in Cork.
Does the teacher live in Cork? => Where does a retired teacher live? - in Cork
Did a retired teacher write the novel? => Who was the novel written by? - a retired teacher who lives in Cork

Copper conducts heat well and can be recycled.
Does copper conduct heat? => What conducts heat well? - Copper
Can copper be recycled? => What can be recycled? - Copper

She put the keys on the table and turned off the highlights.
Did she put the keys on the table? => What did she put on the table? - the keys
Did she turn off the highlights? => What did she turn off? - the highlights
Are the keys on the table? => What did she put on the table? - the keys

Nurses went on strike on Monday, and managers cancelled all routine operations.
Did nurses go on strike? => Who went on strike? - Nurses
Have managers cancelled any operations? => Who cancelled all routine operations? - managers
Did nurses or managers cancel the operations? => Who cancelled all routine operations? - managers

Canberra is the capital of Australia.
Is Canberra the capital of Australia? => What is the capital of Australia? - Canberra
Canberra is the capital of? => What is Canberra? - the capital of Australia

Pierre Vinken, 61 years old, will join the board as a nonexecutive director Nov. 29.
Will Pierre Vinken join the board? => Who will join the board? - Pierre Vinken
Is Vinken 61 years old? => How old is Pierre Vinken? - 61 years
Is he an executive or nonexecutive director? => What kind of director? - nonexecutive`;

describe('wh-questions for a yes/no, either-or or unfinished question', () => {
  it('asks for the subject first and then for the object', async () => {
    assert.deepEqual((await offers(BRIDGE, 'Did the council close the bridge?')).slice(0, 2), [
      'Who closed the bridge? - The council',
      'What did the council close? - the bridge',
    ]);
  });

  it("puts first the question that the writer's answer answers", async () => {
    assert.equal(
      (await offers(BRIDGE, 'Did the council close the bridge? - bridge'))[0],
      'What did the council close? - the bridge',
    );
  });

  for (const question of [
    'Did the storm close the bridge?',
    'Did the council close the tunnel?',
    'Did the council open the bridge?',
  ]) {
    it(`follows the sentence where it does not bear out "${question}"`, async () => {
      const offered = await offers(BRIDGE, question);
      assert.doesNotMatch(offered.join(), /storm clos|What closed|tunnel|open/);
      assert.ok(offered.some((pair) => /^Who closed the bridge\b.* - The council$/.test(pair)));
    });
  }

  for (const [sentence, ...lines] of CASES.trim()
    .split('\n\n')
    .map((group) => group.split('\n'))) {
    for (const line of lines) {
      it(line, async () => {
        const [typed, wanted] = line.split(' => ');
        const offered = (await offers(sentence, typed)).slice(0, 2);
        assert.ok(offered.includes(wanted), offered.join(' | '));
      });
    }
  }

  it('gives only questions that open with a question word and answers in the sentence, whatever is typed', async () => {
    const word = fc.constantFrom(
      ...`${BRIDGE} Did is was has can not n't 's or , ? " ( who what how many by of it there close any constructor 👩‍🔬`.split(
        ' ',
      ),
    );
    const line = fc.array(word, { maxLength: 10 }).map((words) => words.join(' '));
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.constant(BRIDGE), line.filter(Boolean)), line, async (text, question) => {
        const sentence = sentenceOf(text);
        for (const pair of await rewritesOf(model, sentence, question, [])) {
          assert.match(pair.question, /^(?:Wh|How).*\?$/);
          assert.ok(pair.tokens.length > 0 && pair.tokens.every((token) => token in sentence.tokens));
        }
        assert.match((await fronted(model, question)) ?? 'What', /^(?:Wh|How)/);
      }),
    );
  });
});

describe('rewrites of a question that its sentence denies or only supposes', () => {
  const cases = readFileSync(join(ROOT, 'test', 'cases', 'rewrites.qamr'), 'utf8')
    .trim()
    .split(/\r?\n\r?\n/)
    .slice(1);
  for (const lines of cases.map((block) => block.split(/\r?\n/))) {
    it(lines[0], async () => {
      const [sentence, wrong, right, typed] = lines.map((line) => line.replace(/^# \w+: /, ''));
      const offered = await offers(sentence, typed);
      assert.ok(!offered.includes(wrong), wrong);
      assert.ok(offered.includes(right), offered.join(' | '));
    });
  }
});

describe('the rewrites offered as fixes', () => {
  it('leave out a paraphrase of a written pair', async () => {
    const block = blockOf(
      'The tenant failed to pay the rent in March.',
      'What did the tenant fail to pay? - the rent',
      'Did the tenant pay the rent?',
    );
    const rewrites = await new BlockSuggester(block, DEFAULT_SETTINGS, model).rewrites(block.pairs[1]);
    assert.ok(rewrites.length > 0);
    for (const { tokens } of rewrites) assert.notEqual(tokensText(block.sentence, tokens), 'the rent');
  });
});

describe('fronting a question word', () => {
  const cases: [string, string?][] = [
    ['The council closed what?', 'What did the council close?'],
    ['The council closed which bridge?', 'Which bridge did the council close?'],
    ['Will Okafor owns what?', 'What does Will Okafor own?'],
    ['the bridge was closed by who', 'Who was the bridge closed by?'],
    ['To whom was the bakery sold?', 'Who was the bakery sold to?'],
    ['In which month did the council close the bridge?', 'Which month did the council close the bridge in?'],
    ['The council closed the bridge in what year?', 'What year did the council close the bridge?'],
    ['The council has closed how many bridges?', 'How many bridges has the council closed?'],
    ["The council didn't close what?", 'What did the council not close?'],
    ['The firm bought whose bakery?', 'Whose bakery did the firm buy?'],
    ['The bridge is how old?', 'How old is the bridge?'],
    ['In 2019, who closed the bridge?', 'Who closed the bridge in 2019?'],
    ['After the sale what did the council close?', 'What did the council close after the sale?'],
    ['Who closed the bridge?'],
    ['Could last for several what?'],
    ['The bakery of whom was sold?'],
    ['The council closed the old what?'],
    ['The council closed the bridge because the storm damaged what?'],
  ];
  for (const [question, wanted] of cases) {
    it(`${question} => ${wanted ?? 'no other form'}`, async () => assert.equal(await fronted(model, question), wanted));
  }
});

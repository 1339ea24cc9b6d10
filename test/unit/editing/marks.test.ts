import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fixAllEdits } from '../../../server/src/checks/fixes/fix-all';
import { answersIn } from '../../../server/src/editing/anchors';
import { EditTracker } from '../../../server/src/editing/edit-tracker';
import { findingsOf } from '../../../server/src/editing/review';
import { Document } from '../../../server/src/format/document';
import { applyEdits, type Edit, replace } from '../../../server/src/format/edits';
import { formatEdits } from '../../../server/src/format/formatter';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';

/** An editor with one file open. VS Code says which changes are an undo, and other editors do not. */
class Editor {
  document: Document;
  private readonly tracker = new EditTracker();

  constructor(
    lines: string[],
    private readonly announcesUndo = true,
  ) {
    this.document = new Document(lines.join('\n'));
  }

  get text() {
    return this.document.lines.join('\n');
  }

  get answers() {
    return answersIn(this.document.entries[0].block);
  }

  change(edits: Edit[], isUndo = false) {
    this.tracker.change(this.document, edits.toReversed(), this.announcesUndo ? isUndo : undefined);
  }

  /** Replaces the first `old` of a line. */
  paste(old: string, text: string, line = 0) {
    const start = this.document.lines[line].indexOf(old);
    this.change([replace({ line, start, end: start + old.length }, text)]);
  }

  type(column: number, text: string, afterKey = () => {}) {
    [...text].forEach((key, at) => {
      this.change([replace({ line: 0, start: column + at, end: column + at }, key)]);
      afterKey();
    });
  }

  followMarks() {
    this.change(this.tracker.markEdits(this.document));
    assert.deepEqual(this.tracker.markEdits(this.document), []);
    return this.answers.map(({ source }) => source);
  }

  /** Undoes or redoes as far as an earlier text. */
  returnTo(text: string) {
    const { lines } = this.document;
    const edits = text
      .split('\n')
      .flatMap((now, line) => (now === lines[line] ? [] : replace({ line, start: 0, end: lines[line].length }, now)));
    this.change(edits, true);
  }

  reopen() {
    this.document = new Document(this.text);
  }
}

describe('marks', () => {
  const BRIDGES = [
    'The council closed the bridge after a storm hit the bridge.',
    '@ana: bridge[2], storm',
    'What was closed? - the bridge[1]',
    '  > ben: "bridge[1]".',
    'What was hit? - the bridge[2]',
    'What did the council do? - closed',
  ];
  const AS_WRITTEN = ['bridge[2]', 'storm', 'the bridge[1]', '"bridge[1]".', 'the bridge[2]', 'closed'];

  it('follow typing, whether after each key or on saving', () => {
    for (const afterEachKey of [true, false]) {
      const editor = new Editor(BRIDGES);
      editor.type(12, 'that owns the bridge ', () => afterEachKey && editor.followMarks());
      assert.deepEqual(editor.followMarks(), [
        'bridge[3]',
        'storm',
        'the bridge[2]',
        'bridge[2]',
        'the bridge[3]',
        'closed',
      ]);
    }
  });

  it('are added to an answer whose words now occur twice', () => {
    const editor = new Editor(BRIDGES);
    editor.type(58, ' in the storm');
    assert.equal(editor.followMarks()[1], 'storm[1]');
  });

  it('match nothing while the words are gone, and come back with them', () => {
    const editor = new Editor(BRIDGES);
    editor.paste('the bridge after a ', '');
    assert.deepEqual(editor.followMarks().slice(2, 5), ['the bridge[0]', 'bridge[0]', 'the bridge']);
    editor.change([replace({ line: 0, start: 19, end: 19 }, 'the bridge after a ')]);
    assert.deepEqual(editor.followMarks(), AS_WRITTEN);
  });

  it('follow a sentence that is pasted over, or cleared and written again', () => {
    const REWRITTEN = 'Near the bridge, they closed the bridge after a storm hit the bridge again.';
    for (const texts of [[REWRITTEN], ['', REWRITTEN]]) {
      const editor = new Editor(BRIDGES);
      for (const text of texts) editor.paste(editor.document.lines[0], text);
      assert.deepEqual(editor.followMarks().slice(2, 5), ['the bridge[2]', 'bridge[2]', 'the bridge[3]']);
    }
  });

  it('keep their [0] through the formatter and the fixes on saving', () => {
    const document = new Document('A storm hit the bridge.\nWhat was closed? - the bridge[0]\n');
    assert.deepEqual([...formatEdits(document), ...fixAllEdits(document, DEFAULT_SETTINGS)], []);
  });

  it('do not put two answers on the one occurrence that a rewritten sentence keeps', () => {
    const editor = new Editor(BRIDGES);
    editor.paste(BRIDGES[0], 'A storm hit the bridge today!');
    assert.deepEqual(editor.followMarks().slice(2, 5), ['the bridge[0]', 'bridge[0]', 'the bridge']);
  });

  it('let an answer go with words that are cut and pasted elsewhere, but not to other words that fit its mark', () => {
    const editor = new Editor(BRIDGES);
    editor.paste(' after a storm', '');
    editor.paste('The', 'After a storm the');
    assert.equal(editor.followMarks()[1], 'storm');
    const dogs = new Editor(['A dog bit a dog.', 'What was bitten? - dog[2]']);
    dogs.paste(' a dog', '');
    dogs.type(0, 'My dog saw ');
    assert.deepEqual(dogs.followMarks(), ['dog[0]']);
  });

  it('leave alone a mark that the user then retypes', () => {
    for (const announcesUndo of [true, false]) {
      const editor = new Editor(['A dog bit a dog.', 'What was bitten? - dog[2]'], announcesUndo);
      editor.type(0, 'My dog saw ');
      assert.deepEqual(editor.followMarks(), ['dog[3]']);
      editor.paste('[3', '[', 1);
      editor.paste('[', '[2', 1);
      assert.deepEqual(editor.followMarks(), ['dog[2]']);
    }
  });

  it('take an answer as written when one change rewrites it and the sentence', () => {
    const editor = new Editor(['A dog bit a dog.', 'What was bitten? - dog[2]']);
    editor.change([
      replace({ line: 0, start: 0, end: 0 }, 'My dog saw '),
      replace({ line: 1, start: 23, end: 24 }, '3'),
    ]);
    assert.deepEqual(editor.followMarks(), ['dog[3]']);
  });

  it('keep every answer on its words or flagged, through random edits, saves, undos and reopenings', () => {
    // Each word of the sentence has a number of its own, so the test knows which "dog" an answer stood on.
    type Word = { text: string; id: number };
    const START = 'Then the dog bit the dog near the old mill and a dog ran'.split(' ');
    const OWN = [[1, 2], [4, 5], [12], [9], [2, 13], [3]];
    const PAIRS = ['the dog[1]', 'the dog[2]', 'dog[3]', 'mill', 'dog[1] ... ran', 'bit'].map(
      (answer, at) => `What is ${at}? - ${answer}`,
    );
    const action = fc.record({
      kind: fc.constantFrom('type', 'paste', 'delete', 'replace', 'respell', 'save', 'undo', 'redo', 'reopen'),
      place: fc.nat(30),
      texts: fc.array(fc.constantFrom('the', 'dog', 'dog', 'mill', 'bit', 'ran', 'cat'), {
        minLength: 1,
        maxLength: 3,
      }),
      followsAtOnce: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.boolean(), fc.array(action, { maxLength: 14, size: 'max' }), (announcesUndo, actions) => {
        let words: Word[] = START.map((text, id) => ({ text, id }));
        let destroyed = OWN.map(() => false);
        // An answer whose words were nowhere in the sentence on opening takes them wherever the user supplies them.
        const openedAsError = new Set<number>();
        let ids = words.length;
        const editor = new Editor([`${START.join(' ')} .`, ...PAIRS], announcesUndo);
        const history = [{ text: editor.text, words, destroyed }];
        let now = 0;
        const addUndoStep = () => {
          if (editor.text !== history[now].text)
            history.splice(++now, Infinity, { text: editor.text, words, destroyed });
        };
        const follow = () => {
          editor.followMarks();
          addUndoStep();
        };
        const check = (document: Document, isSaved: boolean) => {
          const [entry] = document.entries;
          const flagged = findingsOf(entry, DEFAULT_SETTINGS).filter(({ code }) =>
            ['moved-answer', 'answer-not-in-sentence'].includes(code),
          );
          answersIn(entry.block).forEach((answer, at) => {
            const read = answer.tokens.map((token) => words[token].id);
            const survives = !destroyed[at];
            const isFlagged = flagged.some(({ line }) => line === answer.line);
            // Words that were destroyed may be typed again, but no word of the first sentence takes their place.
            const isRetyped = !survives && (openedAsError.has(at) || read.some((id) => id >= START.length));
            if (survives && isSaved) assert.deepEqual(read, OWN[at], editor.text);
            else
              assert.ok(
                isFlagged || isRetyped || read.join() === OWN[at].join(),
                `${answer.source} in\n${editor.text}`,
              );
          });
        };

        for (const { kind, place, texts, followsAtOnce } of actions) {
          if (kind === 'undo' || kind === 'redo') {
            now = Math.max(0, Math.min(history.length - 1, now + (kind === 'undo' ? -1 : 1)));
            ({ words, destroyed } = history[now]);
            editor.returnTo(history[now].text);
          } else if (kind === 'save' || kind === 'reopen') {
            follow();
            check(new Document(editor.text), true);
            if (kind === 'reopen') {
              editor.reopen();
              editor.answers.forEach(
                ({ tokens, source }, at) => tokens.length === 0 && !source.includes('[0]') && openedAsError.add(at),
              );
            }
          } else {
            const at = 1 + (place % words.length);
            const columnOf = (index: number) =>
              words.slice(0, index).reduce((sum, { text }) => sum + text.length + 1, 0);
            const removed = ['type', 'paste'].includes(kind)
              ? []
              : words.slice(at, at + (kind === 'delete' ? texts.length : 1));
            const added = {
              type: texts,
              paste: texts,
              delete: [],
              replace: ['cat'],
              respell: removed.map(({ text }) => `${text}s`),
            }[kind];
            const [start, end] = [columnOf(at), columnOf(at + removed.length)];
            const text = added.map((word) => `${word} `).join('');
            const edit = replace({ line: 0, start, end }, text);
            // A sentence that comes round again by other edits has its old meaning, whichever words were retyped.
            const [sentence] = applyEdits(editor.text, [edit]).split('\n');
            if (history.some((state) => state.text.startsWith(`${sentence}\n`))) continue;
            if (kind === 'type') editor.type(start, text, () => followsAtOnce && editor.followMarks());
            else editor.change([edit]);
            words = words.toSpliced(at, removed.length, ...added.map((word) => ({ text: word, id: ids++ })));
            destroyed = OWN.map((own, answer) => {
              const places = own.map((id) => words.findIndex((word) => word.id === id));
              const isSplit = !PAIRS[answer].includes('...') && places.at(-1)! - places[0] >= places.length;
              return destroyed[answer] || places.includes(-1) || isSplit;
            });
            addUndoStep();
            if (followsAtOnce) follow();
          }
          check(editor.document, false);
        }
      }),
    );
  });
});

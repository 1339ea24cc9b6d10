"""Reads the public corpora that QAMR_DATA names, and keeps the held-out articles apart."""

import json
import os
import re
import zlib
from dataclasses import dataclass, field
from pathlib import Path

Span = tuple[int, int]

TAGS = (
    "NN NNS NNP NNPS PRP PRP$ WP WP$ WDT WRB DT PDT CD JJ JJR JJS RB RBR RBS RP VB VBD VBG VBN VBP VBZ MD IN TO CC "
    "EX POS UH FW SYM LS ADD AFX GW XX NFP HYPH $ , . : `` '' -LRB- -RRB-"
).split()
RELATIONS = (
    "dep nsubj nsubj:pass obj iobj csubj ccomp xcomp obl obl:agent obl:unmarked vocative expl advcl advmod "
    "discourse aux aux:pass cop mark nmod nmod:poss nmod:unmarked nmod:desc appos nummod acl acl:relcl amod det "
    "case conj cc fixed flat compound compound:prt list parataxis punct root"
).split()
QUESTION_WORDS = ["who", "what", "when", "where", "why", "how", "how much", "how long"]

PENN = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
QUESTION_TOKEN = re.compile(r"\w+(?=n't\b)|n't\b|'(?:s|re|ve|ll|d|m)\b|(?:\w\.){2,}|\w+(?:[-.,/&]\w+)*|``|''|\S")


@dataclass
class Tree:
    words: list[str]
    tags: list[int]
    # Counted from 1, with 0 for the root, as in CoNLL-U.
    heads: list[int]
    relations: list[int]
    # Whether each word touches the next.
    joined: list[bool]


@dataclass
class Question:
    words: list[str]
    # Empty where the sentence has no answer.
    answers: list[Span]


@dataclass
class Passage:
    article: str
    words: list[str]
    questions: list[Question] = field(default_factory=list)


def lines_of(name: str) -> list[str]:
    return (Path(os.environ["QAMR_DATA"]) / name).read_text(encoding="utf-8").rstrip("\n").split("\n")


def article_of(sentence_id: str) -> str:
    return ":".join(sentence_id.split(":")[:3])


def is_held_out(article: str) -> bool:
    """A fifth of the articles is never trained on, so that the shipped model can be scored."""
    return zlib.crc32(article.encode()) % 5 == 0


def relation_number(name: str) -> int:
    known = [one for one in (name, name.split(":")[0], "dep") if one in RELATIONS]
    return RELATIONS.index(known[0])


def read_treebank(split: str) -> list[Tree]:
    trees = []
    for block in "\n".join(lines_of(f"ud-ewt/en_ewt-ud-{split}.conllu")).split("\n\n"):
        rows = [line.split("\t") for line in block.split("\n") if re.match(r"\d+\t", line)]
        trees.append(
            Tree(
                [row[1] for row in rows],
                [TAGS.index(row[4] if row[4] in TAGS else "XX") for row in rows],
                [int(row[6]) for row in rows],
                [relation_number(row[7]) for row in rows],
                ["SpaceAfter=No" in row[9] for row in rows],
            )
        )
    return trees


def with_whole_compounds(tree: Tree) -> Tree:
    """The treebank splits "stone-built" in three, and QAMR does not."""
    count = len(tree.words)

    def is_hyphen(at: int) -> bool:
        inside = 0 < at < count - 1 and tree.words[at] == "-" and tree.joined[at - 1] and tree.joined[at]
        return inside and tree.words[at - 1][-1].isalnum() and tree.words[at + 1][0].isalnum()

    def depth(at: int) -> int:
        return 1 + depth(tree.heads[at] - 1) if tree.heads[at] else 0

    groups: list[list[int]] = []
    for at in range(count):
        if is_hyphen(at) or is_hyphen(at - 1):
            groups[-1].append(at)
        else:
            groups.append([at])
    number = {0: 0} | {at + 1: index + 1 for index, group in enumerate(groups) for at in group}
    tops = [min(group, key=depth) for group in groups]
    amod, adjective = RELATIONS.index("amod"), TAGS.index("JJ")
    return Tree(
        ["".join(tree.words[at] for at in group) for group in groups],
        [
            adjective if len(group) > 1 and tree.relations[top] == amod else tree.tags[top]
            for group, top in zip(groups, tops, strict=True)
        ],
        [number[tree.heads[top]] for top in tops],
        [tree.relations[top] for top in tops],
        [tree.joined[group[-1]] for group in groups],
    )


def unescaped(tokens: list[str]) -> list[str]:
    return [PENN.get(token, token) for token in tokens]


def question_words(question: str) -> list[str]:
    words: list[str] = QUESTION_TOKEN.findall(question.replace("’", "'"))
    return words if words[-1:] == ["?"] else [*words, "?"]


def span_of(indices: str, words: list[str]) -> Span:
    """Gaps are filled and outer punctuation is dropped, since the reader gives neither."""
    tokens = sorted(int(index) for index in indices.split())
    inner = [token for token in tokens if words[token] not in {",", ".", ";", ":", "``", "''"}] or tokens
    return inner[0], inner[-1] + 1


def read_qamr() -> list[Passage]:
    texts = dict(line.split("\t") for line in lines_of("qamr/sentences.tsv"))
    passages: dict[str, Passage] = {}
    for line in lines_of("qamr/full.tsv"):
        row = line.split("\t")
        if row[0] not in passages:
            passages[row[0]] = Passage(article_of(row[0]), unescaped(texts[row[0]].split(" ")))
        passage = passages[row[0]]
        verdicts = [judgement.split(":", 1)[1] for judgement in row[7:9]]
        if "Invalid" not in verdicts:
            answers = [span_of(one, passage.words) for one in [row[6], *verdicts] if one[:1].isdigit()]
            passage.questions.append(Question(question_words(row[5])[:32], answers))
    return [passage for passage in passages.values() if passage.questions]


def read_reading() -> list[Passage]:
    passages: dict[str, Passage] = {}
    for line in lines_of("reading/qasrl-bank.jsonl") + lines_of("reading/qanom.jsonl"):
        row = json.loads(line)
        passage = passages.setdefault(row["id"], Passage(article_of(row["id"]), unescaped(row["tokens"])))
        if passage.words == unescaped(row["tokens"]):
            passage.questions += [
                Question(question_words(pair["question"]), [(start, end) for start, end in pair["answers"]])
                for pair in row["pairs"]
                if pair["answers"]
            ]
    return [passage for passage in passages.values() if passage.questions]


def question_word_number(words: list[str]) -> int | None:
    """Only where the question word stands for the whole answer, as it does not in "What year…"."""
    first, second = (word.lower() for word in [*words, "", ""][:2])
    if first == "how" and second in {"many", "much", "long"}:
        return QUESTION_WORDS.index("how long" if second == "long" else "how much")
    is_verb = second.endswith("ed") or second in set(
        "is was are were do does did has have had will would can could may might should must".split()
    )
    if first in {"who", "when", "where", "why"} or (first in {"what", "how"} and is_verb):
        return QUESTION_WORDS.index(first)
    return None

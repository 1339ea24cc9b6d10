"""Reads the roles of each predicate off the template questions of QA-SRL Bank and QANom."""

import json
import os
import re
from dataclasses import dataclass

import torch
from lemminflect import getAllLemmas
from torch import Tensor

from corpora import article_of, lines_of, unescaped

ROLES = ["subject", "object", "oblique", "complement", "when", "where", "why", "how", "how much", "how long"]
TENSES = ["past", "present", "future", "modal", "negated"]

TEMPLATE = re.compile(
    r"(?P<wh>how much|how long|\w+) "
    r"(?:(?P<auxiliary>(?:is|was|does|did|has|had|can|ca|will|wo|would|should|might)(?:n't)?) )?"
    r"(?P<subject>(?:someone|something) )?(?P<negation>not )?(?P<chain>(?:(?:have|be|been|being) )*)"
    r"(?P<verb>[\w-]+)(?P<rest>.*)\?"
)


@dataclass
class Predicate:
    article: str
    words: list[str]
    at: int
    # For each word and role, how likely the word is to be in that argument.
    roles: Tensor
    # How the writers put it: as what happened, what will, what might, or what did not.
    tenses: Tensor


def role_of(question: re.Match[str]) -> str:
    if question["wh"] in ROLES:
        return question["wh"]
    has_be = question["auxiliary"] in {"is", "was", "isn't", "wasn't"} or "be" in question["chain"]
    is_passive = has_be and not question["verb"].endswith("ing")
    last = ["", *question["rest"].split()][-1]
    if not question["subject"]:
        return "object" if is_passive else "subject"
    if last in {"do", "doing"}:
        return "complement"
    if last in {"", "someone", "something", "somewhere"}:
        return "complement" if is_passive else "object"
    return "subject" if is_passive and last == "by" else "oblique"


def tense_of(question: re.Match[str]) -> str:
    auxiliary = question["auxiliary"] or ""
    if question["negation"] or auxiliary.endswith("n't"):
        return "negated"
    if auxiliary in {"can", "would", "should", "might"}:
        return "modal"
    if auxiliary == "will":
        return "future"
    is_present = auxiliary in {"is", "does"} or (not auxiliary and question["verb"].endswith("s"))
    return "present" if is_present else "past"


def lemmas_of(word: str) -> set[str]:
    return {word.lower(), *getAllLemmas(word.lower(), "VERB").get("VERB", ())}


def place_of(verb: str, words: list[str], is_noun: bool) -> int | None:
    """The questions do not say which word they are about, so a verb that fits two is left out."""

    def likeness(word: str) -> int:
        if not is_noun:
            return 3 * bool(lemmas_of(word) & lemmas_of(verb))
        return max(len(os.path.commonprefix([word.lower(), lemma])) for lemma in lemmas_of(verb))

    scores = [likeness(word) for word in words]
    return scores.index(max(scores)) if max(scores) >= 3 and scores.count(max(scores)) == 1 else None


def read_predicates(corpus: str) -> list[Predicate]:
    found: list[Predicate] = []
    for line in lines_of(f"reading/{corpus}.jsonl"):
        row = json.loads(line)
        words = unescaped(row["tokens"])
        own: dict[int, Predicate] = {}
        for pair in row["pairs"]:
            question = TEMPLATE.fullmatch(pair["question"].lower())
            at = question and place_of(question["verb"], words, corpus == "qanom")
            if question is None or at is None:
                continue
            blank = Predicate(
                article_of(row["id"]), words, at, torch.zeros(len(words), len(ROLES)), torch.zeros(len(TENSES))
            )
            predicate = own.setdefault(at, blank)
            predicate.tenses[TENSES.index(tense_of(question))] += 1
            for start, end in pair["answers"]:
                predicate.roles[start:end, ROLES.index(role_of(question))] = 1
        for predicate in own.values():
            predicate.tenses /= predicate.tenses.sum()
        found += own.values()
    return found

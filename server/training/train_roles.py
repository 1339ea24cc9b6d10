"""Trains the role labeller on a trained network: `python train_roles.py FOLDER`."""

import random
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import nn
from torch.nn import functional

from corpora import TAGS, is_held_out, read_reading, read_treebank, with_whole_compounds
from network import Network
from roles_corpus import ROLES, Predicate, read_predicates
from roles_network import Student
from roles_teacher import Teacher
from train import SEED, batched

TEACHER_RATE, STUDENT_RATE = 4e-5, 3e-4
STUDENT_ROUNDS = 5
# Verbs that the teacher labels, beside those of the corpora.
MOST_UNLABELLED = 24_000


def batches_of(predicates: list[Predicate], size: int) -> list[list[Predicate]]:
    return batched(predicates, lambda one: len(one.words), lambda _: 1, size)


@torch.no_grad()
def labelled(model: nn.Module, predicates: list[Predicate]) -> list[Predicate]:
    """The predicates as a model labels them, in the same order."""
    model.eval()
    results = {}
    ordered = sorted(predicates, key=lambda one: len(one.words))
    for at in range(0, len(ordered), 32):
        batch = ordered[at : at + 32]
        with torch.autocast("cpu", torch.bfloat16):
            roles, tenses = model(batch)
        rows = roles.sigmoid().split([len(one.words) for one in batch])
        for one, own, tense in zip(batch, rows, tenses.softmax(-1), strict=True):
            results[id(one)] = Predicate(one.article, one.words, one.at, own, tense)
    return [results[id(one)] for one in predicates]


def progress(model: nn.Module, watched: list[Predicate]) -> str:
    """Average precision over words, for each role. A rough check on the run."""
    scores = torch.cat([one.roles for one in labelled(model, watched)])
    right = torch.cat([one.roles for one in watched]).gather(0, scores.argsort(0, descending=True))
    precisions = (right.cumsum(0) / torch.arange(1, len(right) + 1)[:, None] * right).sum(0) / right.sum(0)
    return ", ".join(f"{role} {value:.3f}" for role, value in zip(ROLES, precisions.tolist(), strict=True))


def fit(model: nn.Module, rate: float, size: int, rounds: list[list[Predicate]], report: Callable[[], str]) -> None:
    trained = [(name, one) for name, one in model.named_parameters() if one.requires_grad]
    groups = [
        {"params": [one for name, one in trained if ".layer" in name], "peak": rate},
        {"params": [one for name, one in trained if ".layer" not in name], "peak": 1e-3},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    began, seen, total = time.monotonic(), 0, sum(map(len, rounds))
    for number, predicates in enumerate(rounds):
        model.train()
        batches = batches_of(predicates, size)
        random.shuffle(batches)
        for batch in batches:
            seen += len(batch)
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * min(seen / total / 0.05, 1, (1 - seen / total) / 0.8)
            with torch.autocast("cpu", torch.bfloat16):
                roles, tenses = model(batch)
            loss = 10 * functional.binary_cross_entropy_with_logits(roles, torch.cat([one.roles for one in batch]))
            loss += 0.2 * functional.cross_entropy(tenses, torch.stack([one.tenses for one in batch]))
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(model.parameters(), 2, foreach=True)
            optimiser.step()
            optimiser.zero_grad()
        print(f"{time.monotonic() - began:.0f} s, round {number + 1}: {report()}", flush=True)


@torch.no_grad()
def unlabelled_verbs(student: Student) -> list[Predicate]:
    """The verbs of QANom's sentences and of the treebank, which has the web text that the other corpora lack."""
    passages = [one.words for one in read_reading() if not is_held_out(one.article)]
    trees = [with_whole_compounds(tree).words for tree in read_treebank("train")]
    verbs: list[Predicate] = []
    for words in passages + random.sample(trees, len(trees)):
        if not 6 <= len(words) <= 60 or len(verbs) >= MOST_UNLABELLED:
            continue
        tags = student.network[0].words.tags(student.states_of(words).float())[1:].argmax(-1).tolist()
        for at, tag in enumerate(tags):
            is_auxiliary = re.fullmatch(r"be(en|ing)?|am|is|are|was|were|'.*", words[at].lower()) or (
                re.fullmatch(r"ha(s|ve|d|ving)|do(es)?|did", words[at].lower())
                and any(TAGS[later] in {"VB", "VBN"} for later in tags[at + 1 : at + 3])
            )
            if TAGS[tag].startswith("VB") and not is_auxiliary:
                verbs.append(Predicate("", words, at, torch.zeros(0), torch.zeros(0)))
    return verbs


def teach(verbs: list[Predicate], nouns: list[Predicate], watched: list[Predicate]) -> Teacher:
    teacher = Teacher()
    nouns = random.sample(nouns, len(nouns))
    rounds = [verbs + nouns[::2], verbs + nouns[1::2], verbs, verbs]
    fit(teacher, TEACHER_RATE, 16, rounds, lambda: progress(teacher, watched))
    return teacher


def train(folder: Path) -> None:
    random.seed(SEED)
    torch.manual_seed(SEED)
    every_verb = read_predicates("qasrl-bank")
    watched = [one for one in every_verb if is_held_out(one.article)]
    verbs, nouns = (
        [one for one in own if not is_held_out(one.article)] for own in (every_verb, read_predicates("qanom"))
    )
    network = Network()
    network.load_state_dict(torch.load(folder / "network.pt"))
    student = Student(network)
    taught = labelled(teach(verbs, nouns, watched), unlabelled_verbs(student))
    fit(student, STUDENT_RATE, 32, [taught + verbs] * STUDENT_ROUNDS, lambda: progress(student, watched))
    torch.save(student.labeller.state_dict(), folder / "roles.pt")


if __name__ == "__main__":
    train(Path(sys.argv[1]))

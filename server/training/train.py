"""Trains the parser and the reader together: `python train.py FOLDER [ROUNDS]`. Each round saves a checkpoint."""

import random
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor
from transformers import AutoModel

import tasks
from corpora import Passage, Question, Tree, is_held_out, read_qamr, read_reading, read_treebank, with_whole_compounds
from inputs import tokenizer
from network import Network

T = TypeVar("T")

SEED = 1
ROUNDS = 12
WORDS_IN_A_BATCH = 520
QUESTIONS_IN_A_BATCH = 32
# The share of each corpus that a round reads. It reads the whole treebank.
QAMR_SHARE, READING_SHARE = 0.4, 0.2
UNANSWERABLE_SHARE = 0.05
ENCODER_RATE, HEAD_RATE = 1.6e-4, 1e-3
# Questions are drawn towards this model's sentence embeddings, so that paraphrases stay close.
TEACHER, TEACHER_REVISION = "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"


def batched(items: list[T], length: Callable[[T], int], cost: Callable[[T], int], most: int) -> list[list[T]]:
    batches: list[list[T]] = [[]]
    total = 0
    for item in sorted(items, key=lambda item: length(item) * random.uniform(0.8, 1.25)):
        if total >= most:
            batches.append([])
            total = 0
        batches[-1].append(item)
        total += cost(item)
    return batches


def tree_batches(trees: list[Tree]) -> list[list[Tree]]:
    return batched(trees, lambda tree: len(tree.words), lambda tree: len(tree.words) + 2, WORDS_IN_A_BATCH)


def passage_batches(passages: list[Passage]) -> list[list[Passage]]:
    return batched(passages, lambda one: len(one.words), lambda one: len(one.questions), QUESTIONS_IN_A_BATCH)


def in_parts(passages: list[Passage]) -> list[Passage]:
    """A few questions share each encoding of their sentence, and a batch still holds several sentences."""
    parts = []
    for passage in passages:
        questions = random.sample(passage.questions, len(passage.questions))
        parts += [Passage(passage.article, passage.words, questions[at : at + 5]) for at in range(0, len(questions), 5)]
    random.shuffle(parts)
    return parts


def with_unanswerable(part: Passage, articles: dict[str, list[Passage]]) -> Passage:
    """Adds a question about a word that only another sentence of the article has."""
    other = random.choice(articles[part.article])
    question = random.choice(other.questions)
    absent = {word.lower() for word in other.words if len(word) > 3} - {word.lower() for word in part.words}
    if random.random() > UNANSWERABLE_SHARE * len(part.questions) or not absent.intersection(question.words):
        return part
    return Passage(part.article, part.words, [*part.questions, Question(question.words, [])])


class Deck:
    """Deals a corpus in order across rounds, so that every question is read equally often."""

    def __init__(self, passages: list[Passage], share: float) -> None:
        self.passages = passages
        self.count = int(share * len(in_parts(passages)))
        self.left: list[Passage] = []
        self.articles: dict[str, list[Passage]] = {}
        for passage in passages:
            self.articles.setdefault(passage.article, []).append(passage)

    def deal(self) -> list[Passage]:
        while len(self.left) < self.count:
            self.left += in_parts(self.passages)
        dealt, self.left = self.left[: self.count], self.left[self.count :]
        return [with_unanswerable(part, self.articles) for part in dealt]


def teach_meanings(passages: list[Passage]) -> dict[str, Tensor]:
    teacher = AutoModel.from_pretrained(TEACHER, revision=TEACHER_REVISION).bfloat16()
    texts = sorted({" ".join(question.words) for passage in passages for question in passage.questions})
    texts.sort(key=len)
    meanings: dict[str, Tensor] = {}
    with torch.no_grad():
        for at in range(0, len(texts), 128):
            batch = tokenizer(texts[at : at + 128], padding=True, return_tensors="pt")
            sums = (teacher(**batch).last_hidden_state.float() * batch["attention_mask"][..., None]).sum(1)
            meanings.update(zip(texts[at : at + 128], sums, strict=True))
    return meanings


@torch.no_grad()
def progress(network: Network, trees: list[Tree], passages: list[Passage]) -> str:
    """A rough check on the run. `npm run evaluate` gives the figures that count."""
    network.eval()
    right = torch.stack([tasks.parse(network, batch)[1] for batch in tree_batches(trees)]).sum(0)
    exact = []
    for batch in passage_batches(passages):
        spans = tasks.read(network, batch)[1]
        spans[:, 0, 0] = -1e4
        questions = [question for passage in batch for question in passage.questions]
        for best, question in zip(spans.flatten(1).argmax(1).tolist(), questions, strict=True):
            exact.append((best // spans.shape[1] - 1, best % spans.shape[1]) in question.answers)
    network.train()
    shares = (right / sum(len(tree.words) for tree in trees)).tolist()
    return "tags {:.3f} uas {:.3f} las {:.3f} same span {:.3f}".format(*shares, sum(exact) / len(exact))


def optimiser_of(network: Network) -> torch.optim.Optimizer:
    trained = [(name, one) for name, one in network.named_parameters() if one.requires_grad]
    new = ("words.", "spans.", "shapes.")
    groups = [
        {"params": [one for name, one in trained if not name.startswith(new)], "peak": ENCODER_RATE},
        {"params": [one for name, one in trained if name.startswith(new)], "peak": HEAD_RATE},
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)


def train(folder: Path, rounds: int) -> None:
    random.seed(SEED)
    torch.manual_seed(SEED)
    trees, qamr = read_treebank("train"), read_qamr()
    whole = [with_whole_compounds(tree) for tree in trees]
    watched = read_treebank("dev")[::4], in_parts([one for one in qamr if is_held_out(one.article)])[:200]
    decks = [
        Deck([one for one in passages if not is_held_out(one.article)], share)
        for passages, share in [(qamr, QAMR_SHARE), (read_reading(), READING_SHARE)]
    ]
    meanings = teach_meanings([passage for deck in decks for passage in deck.passages])
    network = Network().train()
    optimiser = optimiser_of(network)
    began = time.monotonic()
    for number in range(rounds):
        batches: list[list[Tree] | list[Passage]] = [
            *tree_batches([random.choice(pair) for pair in zip(trees, whole, strict=True)]),
            *passage_batches([part for deck in decks for part in deck.deal()]),
        ]
        random.shuffle(batches)
        for step, batch in enumerate(batches):
            done = (number + (step + 1) / len(batches)) / rounds
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * min(done / 0.03, 1, (1 - done) / 0.7)
            passages = [one for one in batch if isinstance(one, Passage)]
            with torch.autocast("cpu", torch.bfloat16):
                if passages:
                    taught = [meanings[" ".join(one.words)] for passage in passages for one in passage.questions]
                    loss = tasks.read(network, passages, torch.stack(taught))[0]
                else:
                    loss = tasks.parse(network, [one for one in batch if isinstance(one, Tree)])[0]
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 2, foreach=True)
            optimiser.step()
            optimiser.zero_grad()
            if step % 50 == 0:
                print(f"{time.monotonic() - began:.0f} s: step {step} of {len(batches)}, loss {loss.item():.2f}")
        torch.save(network.state_dict(), folder / "network.pt")
        with torch.autocast("cpu", torch.bfloat16):
            print(f"round {number + 1}: {progress(network, *watched)}")


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    train(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else ROUNDS)

"""Runs the network on a batch of each task, and gives its loss."""

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from corpora import Passage, Tree, question_word_number
from inputs import encode, matches
from network import Network, Packing, distances, rounded, take

MASK_PIECE = 103


def padded(rows: list[list[int]], value: int = 0) -> Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=value)


def flat(rows: list[list[int]]) -> Tensor:
    return rounded(torch.tensor([item for row in rows for item in row]))


def encode_texts(network: Network, texts: list[list[str]], hide: float = 0) -> tuple[Tensor, list[list[int]]]:
    """The states of all pieces, and for each text the rows of its start mark and words."""
    encoded = [encode(words) for words in texts]
    pieces = flat([one[0] for one in encoded])
    if network.training:
        # Hiding some words makes the parser lean on their neighbours, as it must for new words.
        pieces = pieces.masked_fill((torch.rand(len(pieces)) < hide) & (pieces > 1995), MASK_PIECE)
    lengths = [len(one[0]) for one in encoded]
    packing = Packing.of(lengths)
    positions = flat([list(range(length)) for length in lengths])
    states = network.encode(network.pieces(pieces), flat([one[1] for one in encoded]), positions, packing)
    starts: list[int] = packing.rows[:, 0].tolist()
    return states, [[start + first for first in one[2]] for start, one in zip(starts, encoded, strict=True)]


def parse(network: Network, trees: list[Tree]) -> tuple[Tensor, Tensor]:
    """The loss, and how many words got the right tag, head, and head and relation."""
    states, rows = encode_texts(network, [tree.words for tree in trees], hide=0.06)
    words = take(states, padded(rows))
    tags = padded([[-100, *tree.tags] for tree in trees], -100)
    heads = padded([[-100, *tree.heads] for tree in trees], -100)
    relations = padded([[-100, *tree.relations] for tree in trees], -100)
    present = padded([[1] * len(row) for row in rows]).bool()
    own = network.words
    arcs = own.arcs(words).float().masked_fill(~present[:, None], -1e4)
    gold = heads.clamp(min=0)[..., None]
    sides = distances(words).expand(arcs.shape).gather(2, gold)[..., 0]
    governors = own.other(words).gather(1, gold.expand(-1, -1, own.other.out_features))
    scores = [own.tags(words).float(), arcs, own.relation(own.own(words) + governors + own.side(sides)).float()]
    pairs = list(zip(scores, [tags, heads, relations], strict=True))
    losses = [functional.cross_entropy(score.flatten(0, 1), target.flatten()) for score, target in pairs]
    tagged, attached, labelled = (score.argmax(-1) == target for score, target in pairs)
    right = torch.stack([tagged.sum(), attached.sum(), (attached & labelled).sum()])
    return 0.5 * losses[0] + losses[1] + losses[2], right


def question_word_loss(network: Network, words: Tensor, passages: list[Passage]) -> Tensor:
    scores = network.words.asked(words).float()
    means, targets = [], []
    for at, passage in enumerate(passages):
        for question in passage.questions:
            number = question_word_number(question.words)
            if number is not None and question.answers:
                start, end = question.answers[0]
                means.append(scores[at, start + 1 : end + 1].mean(0))
                targets.append(number)
    return functional.cross_entropy(torch.stack(means), torch.tensor(targets)) if means else torch.zeros(())


def read(network: Network, passages: list[Passage], meanings: Tensor | None = None) -> tuple[Tensor, Tensor]:
    """The loss, and each question's log probabilities by first and last word."""
    asked = [(at, question) for at, passage in enumerate(passages) for question in passage.questions]
    sentences, sentence_rows = encode_texts(network, [passage.words for passage in passages], hide=0.02)
    questions, question_rows = encode_texts(network, [question.words for _, question in asked])
    rows, marks = [], []
    for (at, question), own in zip(asked, question_rows, strict=True):
        words = passages[at].words
        rows.append(sentence_rows[at] + [len(sentences) + row for row in own])
        marks.append(matches(words, question.words) + [3 + mark for mark in matches(question.words, words)])
    packing = Packing.of([len(row) for row in rows])
    joint = network.read(take(torch.cat([sentences, questions]), flat(rows)), flat(marks), packing)
    present = padded([[1] * len(sentence_rows[at]) for at, _ in asked]).bool()
    size = present.shape[1]
    spans, inside = network.spans(take(joint, packing.rows[:, :size]))
    allowed = torch.ones(size, size).triu().bool()
    allowed[0, 1:] = False
    spans = spans.masked_fill(~(allowed & present[:, None]), -1e4).flatten(1).log_softmax(-1).view(-1, size, size)
    wanted, within = torch.zeros(spans.shape), torch.zeros(inside.shape)
    for number, (_, question) in enumerate(asked):
        wanted[number, 0, 0] = not question.answers
        for start, end in question.answers:
            wanted[number, start + 1, end] += 1 / len(question.answers)
            within[number, start + 1 : end + 1] = 1
    loss = -(wanted * spans).sum() / len(asked)
    loss += 2 * functional.binary_cross_entropy_with_logits(inside[present], within[present])
    loss += 0.5 * question_word_loss(network, take(sentences, padded(sentence_rows)), passages)
    if meanings is not None:
        shown = padded([[1] * len(row) for row in question_rows])[..., None]
        means = (take(questions, padded(question_rows)) * shown).sum(1) / shown.sum(1)
        loss += 3 * (1 - functional.cosine_similarity(network.words.meaning(means).float(), meanings).mean())
    return loss, spans

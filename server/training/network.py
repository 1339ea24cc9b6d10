"""One MiniLM, cut in two. The encoder reads a text alone, and the reader reads an encoded question and sentence.

A sentence is therefore encoded once, for its parse and for all its questions (Cao et al., DeFormer, 2020).
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import BertModel

from corpora import QUESTION_WORDS, RELATIONS, TAGS
from inputs import BASE, BASE_REVISION

WIDTH, HEADS = 384, 12
# Syntax is clearest in a transformer's middle layers, and four joint layers keep a question cheap.
ENCODER_LAYERS = 8
FARTHEST = 24


@dataclass
class Packing:
    """Texts lie end to end in one matrix, so that no time is spent on padding outside attention."""

    rows: Tensor
    mask: Tensor
    # For each row of the matrix, its place among the padded texts.
    places: Tensor

    @staticmethod
    def of(lengths: list[int]) -> "Packing":
        sizes = torch.tensor(lengths)
        mask = torch.arange(max(lengths)) < sizes[:, None]
        rows = ((sizes.cumsum(0) - sizes)[:, None] + torch.arange(max(lengths))) * mask
        return Packing(rows, mask, rounded(mask.flatten().nonzero()[:, 0]))


def rounded(rows: Tensor) -> Tensor:
    """The matrix library compiles a routine for each new size, so sizes are kept few."""
    return functional.pad(rows, (0, -len(rows) % 32))


def take(matrix: Tensor, rows: Tensor) -> Tensor:
    return matrix.index_select(0, rows.flatten()).view(*rows.shape, -1)


class Layer(nn.Module):
    def __init__(self, source: nn.Module) -> None:
        super().__init__()
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH)
        parts = [source.get_submodule(f"attention.self.{name}") for name in ("query", "key", "value")]
        self.qkv.weight.data = torch.cat([part.get_parameter("weight").data for part in parts])
        self.qkv.bias.data = torch.cat([part.get_parameter("bias").data for part in parts])
        self.mix = source.get_submodule("attention.output.dense")
        self.first_norm = source.get_submodule("attention.output.LayerNorm")
        self.widen = source.get_submodule("intermediate.dense")
        self.narrow = source.get_submodule("output.dense")
        self.second_norm = source.get_submodule("output.LayerNorm")
        self.drop = nn.Dropout(0.1)

    def forward(self, states: Tensor, packing: Packing | None) -> Tensor:
        qkv = self.qkv(states)
        qkv = take(qkv, packing.rows) if packing else qkv[None]
        query, key, value = qkv.reshape(qkv.shape[0], -1, 3, HEADS, WIDTH // HEADS).permute(2, 0, 3, 1, 4).unbind(0)
        scores = (query * (WIDTH // HEADS) ** -0.5) @ key.transpose(-1, -2)
        if packing:
            scores = scores.masked_fill(~packing.mask[:, None, None], -1e4)
        attended = (scores.softmax(-1) @ value).transpose(1, 2).reshape(-1, WIDTH)
        if packing:
            attended = take(attended, packing.places)
        states = self.first_norm(states + self.mix(attended))
        result: Tensor = self.second_norm(states + self.drop(self.narrow(functional.gelu(self.widen(states)))))
        return result


def hidden(width: int) -> nn.Module:
    return nn.Sequential(nn.Dropout(0.15), nn.Linear(WIDTH, width), nn.LayerNorm(width), nn.GELU())


def distances(states: Tensor) -> Tensor:
    places = torch.arange(states.shape[-2])
    return (places[None] - places[:, None]).clamp(-FARTHEST, FARTHEST) + FARTHEST


def zero_embedding(count: int, width: int) -> nn.Embedding:
    embedding = nn.Embedding(count, width)
    nn.init.zeros_(embedding.weight)
    return embedding


class WordHeads(nn.Module):
    """What is read off one text: tags, a biaffine parse, and the question word that would ask for each word."""

    def __init__(self) -> None:
        super().__init__()
        self.tags = nn.Sequential(hidden(192), nn.Linear(192, len(TAGS)))
        self.dependent = nn.Sequential(hidden(256), nn.Linear(256, 256))
        self.governor = hidden(256)
        self.distance = nn.Linear(WIDTH, 2 * FARTHEST + 1)
        self.own = nn.Linear(WIDTH, 192)
        self.other = nn.Linear(WIDTH, 192)
        self.side = zero_embedding(2 * FARTHEST + 1, 192)
        self.relation = nn.Sequential(nn.LayerNorm(192), nn.ReLU(), nn.Linear(192, len(RELATIONS)))
        self.asked = nn.Sequential(hidden(96), nn.Linear(96, len(QUESTION_WORDS)))
        self.meaning = nn.Linear(WIDTH, WIDTH)

    def arcs(self, states: Tensor) -> Tensor:
        """A row for each dependent and a column for each head. The start mark stands for the root."""
        scores: Tensor = self.dependent(states) @ self.governor(states).transpose(-1, -2) / 8
        bias: Tensor = self.distance(states).gather(-1, distances(states).expand(scores.shape))
        return scores + bias


class SpanHeads(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.marks = zero_embedding(6, WIDTH)
        self.ends = nn.Sequential(hidden(128), nn.Linear(128, 3))
        self.first = nn.Linear(WIDTH, 64)
        self.last = nn.Linear(WIDTH, 64)
        self.length = zero_embedding(2 * FARTHEST + 1, 1)

    def forward(self, states: Tensor) -> tuple[Tensor, Tensor]:
        """Scores for each first and last word, and for each word to be in an answer. The start mark is "none"."""
        start, end, inside = self.ends(states).float().unbind(-1)
        together = self.first(states) @ self.last(states).transpose(-1, -2) / 8
        return start[..., None] + end[..., None, :] + together + self.length(distances(states))[..., 0], inside


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        base = BertModel.from_pretrained(BASE, revision=BASE_REVISION)
        # Frozen, so that words which the small corpora lack keep their meaning.
        self.pieces = base.embeddings.word_embeddings.requires_grad_(False)
        self.positions = base.embeddings.position_embeddings
        self.positions.weight.data += base.embeddings.token_type_embeddings.weight.data[0]
        self.norm = base.embeddings.LayerNorm
        self.shapes = zero_embedding(4, WIDTH)
        self.layers = nn.ModuleList(Layer(layer) for layer in base.encoder.layer)
        self.words = WordHeads()
        self.spans = SpanHeads()
        self.drop = nn.Dropout(0.1)

    def encode(self, embedded: Tensor, shapes: Tensor, positions: Tensor, packing: Packing | None) -> Tensor:
        states: Tensor = self.drop(self.norm(embedded + self.positions(positions) + self.shapes(shapes)))
        for layer in list(self.layers)[:ENCODER_LAYERS]:
            states = layer(states, packing)
        return states

    def read(self, states: Tensor, marks: Tensor, packing: Packing | None) -> Tensor:
        """A mark is a word's match in the other text, plus 3 in the question."""
        marked: Tensor = states + 4 * self.spans.marks(marks)
        for layer in list(self.layers)[ENCODER_LAYERS:]:
            marked = layer(marked, packing)
        return marked

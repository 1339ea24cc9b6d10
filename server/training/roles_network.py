"""The role labeller: a copy of the reader's layers, on the same encoder, that reads a sentence for one predicate."""

import copy

import torch
from torch import Tensor, nn

from network import ENCODER_LAYERS, FARTHEST, WIDTH, Network, Packing, hidden, take, zero_embedding
from roles_corpus import ROLES, TENSES, Predicate
from tasks import encode_texts, flat


class Labeller(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.layers = copy.deepcopy(network.layers[ENCODER_LAYERS:])
        self.distance = zero_embedding(2 * FARTHEST + 1, WIDTH)
        self.predicate = nn.Linear(WIDTH, WIDTH, bias=False)
        nn.init.zeros_(self.predicate.weight)
        self.roles = nn.Sequential(hidden(192), nn.Linear(192, len(ROLES)))
        self.tenses = nn.Sequential(hidden(96), nn.Linear(96, len(TENSES)))

    def forward(self, states: Tensor, own: Tensor, offsets: Tensor, packing: Packing | None) -> tuple[Tensor, Tensor]:
        """`own` is the predicate's state, and `offsets` are how far each word is from it."""
        states = states + self.predicate(own) + 4 * self.distance(offsets.clamp(-FARTHEST, FARTHEST) + FARTHEST)
        for layer in self.layers:
            states = layer(states, packing)
        return self.roles(states), self.tenses(states)


class Student(nn.Module):
    """The encoder is left as it is, so that parses and answers do not change. Each sentence is encoded once."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.labeller = Labeller(network)
        # In a list, so that it is neither trained nor saved with the labeller.
        self.network = [network.eval()]
        self.encoded: dict[str, Tensor] = {}

    @torch.no_grad()
    def states_of(self, words: list[str]) -> Tensor:
        key = " ".join(words)
        if key not in self.encoded:
            states, rows = encode_texts(self.network[0], [words])
            self.encoded[key] = states[rows[0]].bfloat16()
        return self.encoded[key]

    def forward(self, batch: list[Predicate]) -> tuple[Tensor, Tensor]:
        lengths = [len(one.words) + 1 for one in batch]
        packing = Packing.of(lengths)
        starts: list[int] = packing.rows[:, 0].tolist()
        places = [start + one.at + 1 for start, one in zip(starts, batch, strict=True)]
        every = torch.cat([self.states_of(one.words) for one in batch]).float()
        states = nn.functional.dropout(take(every, flat([list(range(len(every)))])), 0.1, self.training)
        own = take(states, flat([[place] * length for place, length in zip(places, lengths, strict=True)]))
        offsets = flat([[at - one.at for at in range(-1, len(one.words))] for one in batch])
        roles, tenses = self.labeller(states, own, offsets, packing)
        words = [row for start, length in zip(starts, lengths, strict=True) for row in range(start + 1, start + length)]
        return roles[words].float(), tenses[places].float()

"""Writes a run's checkpoints as the quantised files that ship: `python export.py RUN FOLDER`."""

import json
import sys
import tempfile
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from corpora import QUESTION_WORDS, RELATIONS, TAGS
from inputs import encode, tokenizer
from network import WIDTH, Network, distances
from roles_corpus import ROLES, TENSES
from roles_network import Labeller


class Encoder(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, pieces: Tensor, shapes: Tensor, firsts: Tensor) -> tuple[Tensor, ...]:
        network, heads = self.network, self.network.words
        states = network.encode(network.pieces(pieces), shapes, torch.arange(pieces.shape[0]), None)[firsts]
        both = heads.own(states)[:, None] + heads.other(states)[None] + heads.side(distances(states))
        # "root" is last, and only the root has it.
        relations = heads.relation(both)[..., :-1].argmax(-1).int()
        meaning = nn.functional.normalize(heads.meaning(states.mean(0, keepdim=True)))
        tags = heads.tags(states).argmax(-1).int()
        return states, tags, heads.arcs(states).log_softmax(-1), relations, heads.asked(states), meaning


class Reader(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, states: Tensor, marks: Tensor) -> Tensor:
        spans: Tensor = self.network.spans(self.network.read(states, marks, None))[0]
        return spans


class Roles(nn.Module):
    def __init__(self, labeller: Labeller) -> None:
        super().__init__()
        self.labeller = labeller

    def forward(self, states: Tensor, predicate: Tensor) -> tuple[Tensor, Tensor]:
        roles, tenses = self.labeller(states, states[predicate], torch.arange(states.shape[0]) - predicate, None)
        return roles.sigmoid(), tenses[predicate].softmax(-1)


def write(module: nn.Module, inputs: dict[str, Tensor], outputs: list[str], path: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        whole = Path(scratch) / path.name
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            whole,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={name: {0: f"{name}_count"} for name in inputs},
            opset_version=17,
            dynamo=False,
        )
        quantize_dynamic(whole, path, per_channel=True, weight_type=QuantType.QInt8)


def export(run: Path, folder: Path) -> None:
    network = Network()
    network.load_state_dict(torch.load(run / "network.pt"))
    example = dict(zip(["pieces", "shapes", "firsts"], map(torch.tensor, encode(["It", "rained"])), strict=True))
    write(
        Encoder(network), example, ["states", "tags", "arcs", "relations", "asked", "meaning"], folder / "encoder.onnx"
    )
    example = {"states": torch.zeros(5, WIDTH), "marks": torch.zeros(5, dtype=torch.long)}
    write(Reader(network), example, ["spans"], folder / "reader.onnx")
    labeller = Labeller(network)
    labeller.load_state_dict(torch.load(run / "roles.pt"))
    example = {"states": torch.zeros(5, WIDTH), "predicate": torch.tensor([2])}
    write(Roles(labeller), example, ["roles", "tenses"], folder / "roles.onnx")
    labels = {"tags": TAGS, "relations": RELATIONS, "questionWords": QUESTION_WORDS, "roles": ROLES, "tenses": TENSES}
    vocabulary = labels | {"tokenizer": json.loads(tokenizer.backend_tokenizer.to_str())}
    (folder / "vocabulary.json").write_text(json.dumps(vocabulary, separators=(",", ":")), encoding="utf-8")


if __name__ == "__main__":
    export(Path(sys.argv[1]), Path(sys.argv[2]))

"""A larger model learns the roles first, and then labels more sentences than the corpora have."""

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from roles_corpus import ROLES, TENSES, Predicate

TEACHER, REVISION = "FacebookAI/roberta-base", "e2da8e2f811d1448a5b465c236feacd80ffbac7b"


class Teacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(TEACHER, revision=REVISION, add_prefix_space=True)
        self.base = AutoModel.from_pretrained(
            TEACHER, revision=REVISION, add_pooling_layer=False, attention_probs_dropout_prob=0.0
        )
        self.base.embeddings.requires_grad_(False)
        width = self.base.config.hidden_size
        self.roles = nn.Linear(width, len(ROLES))
        nn.init.constant_(self.roles.bias, -3)
        self.tenses = nn.Linear(width, len(TENSES))

    def forward(self, batch: list[Predicate]) -> tuple[Tensor, Tensor]:
        texts = [[*one.words[: one.at], "[", one.words[one.at], "]", *one.words[one.at + 1 :]] for one in batch]
        texts = [[word.replace("``", '"').replace("''", '"') for word in words] for words in texts]
        inputs = self.tokenizer(
            texts, is_split_into_words=True, padding=True, pad_to_multiple_of=4, return_tensors="pt"
        )
        states = self.base(**inputs).last_hidden_state
        rows = []
        for number, one in enumerate(batch):
            owners = inputs.word_ids(number)
            places = [at + (at >= one.at) + (at > one.at) for at in range(len(one.words))]
            rows.append(states[number, [owners.index(place) for place in places]])
        own = torch.stack([row[one.at] for row, one in zip(rows, batch, strict=True)])
        return self.roles(torch.cat(rows)).float(), self.tenses(own).float()

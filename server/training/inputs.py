"""Turns words into the network's inputs. `language/encoder/inputs.ts` does the same for the product."""

from functools import cache

from transformers import AutoTokenizer

BASE, BASE_REVISION = "sentence-transformers/all-MiniLM-L12-v2", "a50ef00143b4d5391434df20ae11632588ac25be"
START, END, UNKNOWN = 101, 102, 100
# A web address would otherwise cost as much as a sentence.
MOST_PIECES_OF_A_WORD = 6
PLAIN = {"``": '"', "''": '"', "“": '"', "”": '"', "’": "'", "‘": "'", "`": "'"}

tokenizer = AutoTokenizer.from_pretrained(BASE, revision=BASE_REVISION)


@cache
def pieces_of(word: str) -> tuple[int, ...]:
    for written, plain in PLAIN.items():
        word = word.replace(written, plain)
    return tuple(tokenizer.encode(word, add_special_tokens=False)[:MOST_PIECES_OF_A_WORD]) or (UNKNOWN,)


def shape_of(word: str) -> int:
    """The encoder is uncased, so capitals are an input of their own. 0 marks a word's later pieces."""
    if word == word.lower():
        return 1
    return 3 if word == word.upper() and len(word) > 1 else 2


def encode(words: list[str]) -> tuple[list[int], list[int], list[int]]:
    """The pieces, their shapes, and where the start mark and each word begin."""
    pieces, shapes, firsts = [START], [0], [0]
    for word in words:
        own = pieces_of(word)
        firsts.append(len(pieces))
        pieces += own
        shapes += [shape_of(word)] + [0] * (len(own) - 1)
    return [*pieces, END], [*shapes, 0], firsts


def matches(words: list[str], others: list[str]) -> list[int]:
    """For the start mark and each word: 2 if the other text has it, 1 if it has its first four letters, or 0."""
    whole = {word.lower() for word in others}
    stems = {word[:4] for word in whole}
    return [0] + [2 if word.lower() in whole else int(word.lower()[:4] in stems) for word in words]

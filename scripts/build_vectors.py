"""Rebuild partygames/computer/data/vectors.npz, the computer players' word vectors.

    pip install scipy sentence-transformers spacy
    python -m spacy download en_core_web_lg
    apt-get install wordnet-base
    python scripts/build_vectors.py

Three sets of word vectors are each centred and normalised, then joined, reduced and rounded.
The words that a spymaster may say come from clue_words.txt, beside this script. Every word
of the associations and themes, which are beside the output, gets a vector too.
"""

import argparse
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import scipy.sparse
import spacy
import torch
from sentence_transformers import SentenceTransformer
from sklearn.utils.extmath import randomized_svd

ROOT = Path(__file__).resolve().parent.parent
OUTPUT = ROOT / "partygames/computer/data/vectors.npz"
CLUE_WORDS = Path(__file__).with_name("clue_words.txt")
ENCODER = "sentence-transformers/all-mpnet-base-v2"

# How far down the frequency list each kind of word is kept. Rarer inflections are reduced to
# their base form during play.
DICTIONARY_WORD_RANK = 75_000
OTHER_WORD_RANK = 30_000
INFLECTION_RANK = 6_000

DICTIONARY_WEIGHT = 0.6  # It is the weakest source alone, but knows what the others miss.
DIMENSIONS = 384
STEPS_PER_DEVIATION = 2.6  # Sixteen steps then span three deviations either way.
MAX_BYTES = 9_000_000

PARTS_OF_SPEECH = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
ENDINGS = {
    "n": [("s", ""), ("es", ""), ("ies", "y"), ("men", "man")],
    "v": [("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "a": [("er", ""), ("er", "e"), ("est", ""), ("est", "e")],
}
OFFENSIVE_USAGES = {"ethnic slur", "obscenity"}
FAMILY_LINKS = {"+", "\\", "<", "="}  # derived from, pertains to, participle of, attribute


@dataclass
class Synset:
    lemmas: list[str]
    links: list[tuple[str, str, int, int]]  # kind, other synset, and lemma numbers (0 for all)
    definition: str


class WordNet:
    """The database files of WordNet 3.0."""

    def __init__(self, folder: Path) -> None:
        self.synsets: dict[str, Synset] = {}
        self.senses: dict[str, dict[str, list[str]]] = defaultdict(dict)  # commonest first
        self.irregular: dict[str, list[str]] = defaultdict(list)
        for name, part in PARTS_OF_SPEECH.items():
            for line in self._records(folder / f"data.{name}"):
                self.synsets[part + line[:8]] = self._synset(line)
            for fields in map(str.split, self._records(folder / f"index.{name}")):
                offsets = fields[-int(fields[2]) :]
                self.senses[fields[0].replace("_", " ")][part] = [part + at for at in offsets]
            for form, *bases in map(str.split, self._records(folder / f"{name}.exc")):
                self.irregular[form] += bases

    @staticmethod
    def _records(path: Path) -> list[str]:
        return [line for line in path.read_text("latin-1").splitlines() if line[0] != " "]

    @staticmethod
    def _synset(line: str) -> Synset:
        head, _, gloss = line.partition("|")
        fields = head.split()
        end = 4 + 2 * int(fields[3], 16)
        lemmas = [re.sub(r"\(.*", "", name).lower().replace("_", " ") for name in fields[4:end:2]]
        links = []
        for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
            kind, offset, part, ends = fields[at : at + 4]
            other = part.replace("s", "a") + offset
            links.append((kind, other, int(ends[:2], 16), int(ends[2:], 16)))
        return Synset(lemmas, links, gloss.partition('"')[0].lower())

    def bases(self, word: str) -> list[str]:
        """The dictionary words of which this one is an inflection."""
        regular = [
            base
            for part, endings in ENDINGS.items()
            for ending, replacement in endings
            if word.endswith(ending)
            and part in self.senses.get(base := word.removesuffix(ending) + replacement, ())
        ]
        return [base for base in self.irregular.get(word, []) + regular if base in self.senses]

    def lemma(self, word: str) -> str:
        return word if word in self.senses else next(iter(self.bases(word)), word)

    def is_only_offensive(self, word: str) -> bool:
        senses = [key for keys in self.senses.get(self.lemma(word), {}).values() for key in keys]
        return bool(senses) and all(
            any(
                kind == ";u" and OFFENSIVE_USAGES & set(self.synsets[other].lemmas)
                for kind, other, _, _ in self.synsets[key].links
            )
            for key in senses
        )


def read_words(path: Path) -> list[str]:
    lines = (line.partition("#")[0].strip() for line in path.read_text("utf-8").splitlines())
    return [line.lower() for line in lines if line]


def choose_vocabulary(vocab, wordnet: WordNet, required: list[str]) -> list[str]:
    """Common words, commonest first (as spaCy orders its keys), then the required ones."""
    spellings = (vocab.strings[key].lower() for key in vocab.vectors.key2row)
    ranked = dict.fromkeys(word for word in spellings if re.fullmatch("[a-z]{2,}", word))

    def limit(word: str) -> int:
        if word in wordnet.senses:
            return DICTIONARY_WORD_RANK
        return INFLECTION_RANK if wordnet.bases(word) else OTHER_WORD_RANK

    common = [word for rank, word in enumerate(ranked) if rank < limit(word)]
    decent = [word for word in common if not wordnet.is_only_offensive(word)]
    return list(dict.fromkeys(decent + required))


def corpus_vectors(vocab, words: list[str]) -> np.ndarray:
    def vector(word: str) -> np.ndarray:
        for spelling in (word, word.title(), word.replace(" ", "-")):
            if vocab.has_vector(spelling):
                return vocab.get_vector(spelling)
        return np.mean([vocab.get_vector(part) for part in re.split("[ -]", word)], axis=0)

    return np.array([vector(word) for word in words])


def encoder_vectors(words: list[str], cache: Path | None) -> np.ndarray:
    known = {}
    if cache and cache.exists():
        with np.load(cache) as saved:
            known = dict(zip(saved["words"].tolist(), saved["vectors"], strict=True))
    if missing := [word for word in words if word not in known]:
        encoder = SentenceTransformer(ENCODER, device="cpu").to(torch.bfloat16)
        known.update(zip(missing, encoder.encode(missing, batch_size=256), strict=True))
        if cache:
            np.savez(cache, words=list(known), vectors=list(known.values()))
    return np.array([known[word] for word in words])


def dictionary_vectors(wordnet: WordNet, words: list[str]) -> np.ndarray:
    """Describe each word by its senses, their links and their definitions, then factorise."""
    described: dict[str, Counter[str]] = {}
    for key, synset in wordnet.synsets.items():
        terms = Counter({key: 1.0})
        terms.update(map(wordnet.lemma, re.findall("[a-z]{3,}", synset.definition)))
        terms.update({part for lemma in synset.lemmas for part in lemma.split()})
        for _, other, _, _ in synset.links:
            weight = min(1.0, (6 / len(synset.links)) ** 0.5)
            terms[other] += weight
            for part in wordnet.synsets[other].lemmas[0].split():
                terms[part] += weight / 2
        described[key] = terms

    columns: dict[str, int] = {}
    entries = []
    for row, word in enumerate(words):
        for keys in wordnet.senses.get(wordnet.lemma(word), {}).values():
            for rank, key in enumerate(keys, 1):
                for term, weight in described[key].items():
                    entries.append((weight / rank, row, columns.setdefault(term, len(columns))))
    weights, rows, cols = zip(*entries, strict=True)
    counts = scipy.sparse.csr_matrix((weights, (rows, cols)), (len(words), len(columns)), "float32")
    rarity = np.log(len(words) / counts.getnnz(axis=0))
    matrix = counts.sqrt().multiply(rarity).tocsr()
    lengths = np.sqrt(matrix.power(2).sum(axis=1).A)
    matrix = matrix.multiply(1 / np.maximum(lengths, 1e-9)).tocsr().astype("float32")
    _, strengths, axes = randomized_svd(matrix, 400, n_iter=3, random_state=0)
    return matrix @ axes.T / np.sqrt(strengths)


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)


def centred(vectors: np.ndarray) -> np.ndarray:
    """Unit vectors about their mean. A word that the source lacks stays at zero."""
    present = vectors.any(axis=1, keepdims=True)
    vectors = unit(vectors)
    return unit((vectors - vectors[present[:, 0]].mean(axis=0)) * present)


def blend(joined: np.ndarray) -> np.ndarray:
    """The main axes of the joined sources, at equal strength so that broad topics do not rule."""
    variances, axes = np.linalg.eigh(joined.T @ joined)
    return unit(joined @ (axes[:, -DIMENSIONS:] / np.sqrt(variances[-DIMENSIONS:])))


def half_bytes(vectors: np.ndarray) -> np.ndarray:
    """Four bits a number: the first half of each vector in the high bits, the rest in the low."""
    steps = np.floor(vectors * DIMENSIONS**0.5 * STEPS_PER_DEVIATION) + 8
    high, low = np.hsplit(steps.clip(0, 15).astype(np.uint8), 2)
    return high << 4 | low


def word_families(wordnet: WordNet, words: set[str]) -> set[tuple[str, str]]:
    """Pairs such as STRONG and STRENGTH, which a table would take for forms of one word."""
    pairs = set()
    for synset in wordnet.synsets.values():
        for kind, other, source, target in synset.links:
            if kind not in FAMILY_LINKS:
                continue
            first = synset.lemmas[max(source - 1, 0)]
            second = wordnet.synsets[other].lemmas[max(target - 1, 0)]
            if first != second and first[0] == second[0] and {first, second} <= words:
                pairs.add((min(first, second), max(first, second)))
    return pairs


def packed(lines) -> np.ndarray:
    return np.frombuffer("\n".join(lines).encode(), np.uint8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--spacy", default="en_core_web_lg", help="the model's name or folder")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--cache", type=Path, help="a .npz file that keeps the slow step's results")
    options = parser.parse_args()

    wordnet = WordNet(options.wordnet)
    vocab = spacy.load(options.spacy).vocab
    clues = read_words(CLUE_WORDS)
    written = sorted(OUTPUT.parent.glob("*/*.tsv"))
    required = clues + [w for path in written for row in read_words(path) for w in row.split()]
    # Clue words go first, commonest first, so that the players can take them as one slice.
    is_clue = set(clues).__contains__
    words = sorted(choose_vocabulary(vocab, wordnet, required), key=is_clue, reverse=True)
    corpus = centred(corpus_vectors(vocab, words))
    encoder = centred(encoder_vectors(words, options.cache))
    dictionary = centred(dictionary_vectors(wordnet, words))
    joined = unit(np.hstack([corpus, encoder, DICTIONARY_WEIGHT * dictionary]))
    vectors = blend(joined)
    known = set(words)
    irregular = [
        (form, base) for form, bases in wordnet.irregular.items() for base in bases if base in known
    ]
    np.savez_compressed(
        OUTPUT,
        words=packed(words),
        clue_count=len(set(clues)),
        vectors=half_bytes(vectors),
        irregular=packed(map("\t".join, sorted(set(irregular)))),
        families=packed(map("\t".join, sorted(word_families(wordnet, known)))),
    )
    size = OUTPUT.stat().st_size
    print(f"{len(words):,} words, of which {len(clues):,} are clues, in {size:,} bytes")
    if size > MAX_BYTES:
        raise SystemExit(f"The data must stay within {MAX_BYTES:,} bytes.")


if __name__ == "__main__":
    main()

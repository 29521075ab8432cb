"""Ways to part a corpus into pages to train on and pages to test on. None parts a site. Needs scikit-learn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sklearn.model_selection import StratifiedGroupKFold

from brasileirao._pagetype.corpus import Example
from brasileirao.errors import ArgumentError

#: The paper keeps one part in five for its test set.
TEST_PARTS = 5
#: The two classes of its first experiments.
_PAPER_CLASSES = ("news", "portal")

#: Places in the corpus: those to train on, and those to test on.
Split = tuple[list[int], list[int]]


@dataclass(frozen=True)
class Protocol:
    """One way to evaluate a model."""

    name: str
    classes: tuple[str, ...]
    #: The predictions of one round's splits are scored together, and the rounds are averaged.
    rounds: list[list[Split]]


def protocols(examples: Sequence[Example], folds: int, repeats: int, seed: int) -> list[Protocol]:
    """Give each protocol for news against portal and for all the classes, as far as the corpus has them."""
    present = tuple(sorted({example.label for example in examples}))
    _check(examples, present)
    training, test = next(_folds(examples, list(range(len(examples))), TEST_PARTS, seed))
    class_sets: list[tuple[str, ...]] = [present]
    if set(_PAPER_CLASSES) < set(present):
        class_sets.insert(0, _PAPER_CLASSES)
    seeds = range(seed, seed + repeats)
    found = []
    for classes in class_sets:
        chosen = [place for place, example in enumerate(examples) if example.label in classes]
        seen = sorted(set(training) & set(chosen))
        unseen = sorted(set(test) & set(chosen))
        rounds_by_name = {
            "cross-validation": [list(_folds(examples, chosen, folds, each)) for each in seeds],
            "cross-validation of the training set": [list(_folds(examples, seen, folds, each)) for each in seeds],
            "test set": [[(seen, unseen)]],
            "each repository held out": [list(_by_repository(examples, chosen))],
        }
        for name, rounds in rounds_by_name.items():
            usable = [[split for split in splits if _can_run(examples, split, classes)] for splits in rounds]
            if any(usable):
                found.append(Protocol(name, classes, [splits for splits in usable if splits]))
    return found


def _check(examples: Sequence[Example], classes: tuple[str, ...]) -> None:
    """Refuse a corpus that is too small to be split."""
    if len(classes) == 1:
        raise ArgumentError(f"corpus: every page is of the class {classes[0]}, and evaluation needs two classes")
    for label in classes:
        sites = len({example.site for example in examples if example.label == label})
        if sites < TEST_PARTS:
            raise ArgumentError(f"corpus: evaluation needs {TEST_PARTS} sites of each class, and {label} has {sites}")


def _folds(examples: Sequence[Example], places: list[int], folds: int, seed: int) -> Iterator[Split]:
    """There are no more folds than the rarest class has sites."""
    labels, sites = [examples[place].label for place in places], [examples[place].site for place in places]
    pairs = set(zip(labels, sites, strict=True))
    folds = min(folds, *(sum(label == rare for label, _ in pairs) for rare in set(labels)))
    if folds > 1:
        for parts in StratifiedGroupKFold(folds, shuffle=True, random_state=seed).split(places, labels, sites):
            yield [places[each] for each in parts[0]], [places[each] for each in parts[1]]


def _by_repository(examples: Sequence[Example], places: list[int]) -> Iterator[Split]:
    """A site of the repository is kept out of training even where another repository has it too."""
    for repository in sorted({examples[place].repository for place in places} - {""}):
        test = [place for place in places if examples[place].repository == repository]
        sites = {examples[place].site for place in test}
        yield [place for place in places if examples[place].site not in sites], test


def _can_run(examples: Sequence[Example], split: Split, classes: tuple[str, ...]) -> bool:
    """Tell whether a split has something to test, and every class to train on."""
    return bool(split[1]) and {examples[place].label for place in split[0]} == set(classes)

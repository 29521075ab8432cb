"""The paper's experiments, and the same for the structural model. Needs scikit-learn."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from time import perf_counter

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import accuracy_score, precision_recall_fscore_support, roc_auc_score
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVC

from brasileirao._pagetype.collectors import Values
from brasileirao._pagetype.corpus import Example
from brasileirao._pagetype.featuresets import STRUCTURE
from brasileirao._pagetype.splits import Protocol, Split
from brasileirao._pagetype.training import structural_estimator

Numbers = NDArray[np.float64]
Labels = NDArray[np.str_]


@dataclass(frozen=True)
class Result:
    """Precision, recall, F1 and the area are means over the classes that were tested, each against the rest."""

    protocol: str
    classes: int
    features: str
    #: How many pages a round tested.
    pages: int
    accuracy: float
    #: The standard deviation of the accuracy between rounds.
    deviation: float
    precision: float
    recall: float
    f1: float
    roc_area: float
    #: For one fit.
    training_seconds: float


def paper_estimator() -> Pipeline:
    """The defaults of Weka's SMO: features scaled from 0 to 1, a linear kernel, C = 1, one class against one."""
    return make_pipeline(MinMaxScaler(), SVC(kernel="linear", C=1.0))


def run_experiments(
    examples: Sequence[Example],
    features: Sequence[Mapping[str, Values]],
    protocols: Sequence[Protocol],
    on_round: Callable[[], object] = lambda: None,
) -> Iterator[Result]:
    """``features`` holds what ``collect`` gave for each example. Each of its sets goes through each protocol."""
    labels = np.array([example.label for example in examples])
    matrices = {name: np.array([list(row[name].values()) for row in features], dtype=float) for name in features[0]}
    for protocol in protocols:
        for name, matrix in matrices.items():
            estimator = structural_estimator() if name == STRUCTURE else paper_estimator()
            rounds = []
            for splits in protocol.rounds:
                rounds.append(_round(estimator, matrix, labels, splits))
                on_round()
            pages, accuracy, *rest = np.mean(rounds, axis=0).tolist()
            deviation = float(np.std(rounds, axis=0)[1])
            yield Result(protocol.name, len(protocol.classes), name, round(pages), accuracy, deviation, *rest)


def _round(estimator: Pipeline, matrix: Numbers, labels: Labels, splits: list[Split]) -> list[float]:
    truth, guesses, scores, seconds = [], [], [], []
    for training, test in splits:
        started = perf_counter()
        estimator.fit(matrix[training], labels[training])
        seconds.append(perf_counter() - started)
        truth.append(labels[test])
        guesses.append(estimator.predict(matrix[test]))
        scores.append(_scores(estimator, matrix[test]))
    true, guessed = np.concatenate(truth), np.concatenate(guesses)
    precision, recall, f1, _ = precision_recall_fscore_support(
        true, guessed, labels=np.unique(true), average="macro", zero_division=0
    )
    area = _roc_area(true, np.concatenate(scores), estimator.classes_)
    return [len(true), accuracy_score(true, guessed), precision, recall, f1, area, float(np.mean(seconds))]


def _scores(estimator: Pipeline, matrix: Numbers) -> Numbers:
    """Give a column for each class. An SVM has margins, and no probabilities."""
    method = estimator.predict_proba if hasattr(estimator, "predict_proba") else estimator.decision_function
    scores: Numbers = method(matrix)
    return np.column_stack([-scores, scores]) if scores.ndim == 1 else scores


def _roc_area(true: Labels, scores: Numbers, classes: Labels) -> float:
    tested = set(true)
    if len(tested) == 1:
        return float("nan")
    return float(np.mean([roc_auc_score(true == c, scores[:, i]) for i, c in enumerate(classes) if c in tested]))

"""Fit the structural model. Needs scikit-learn."""

from collections.abc import Mapping, Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler

from brasileirao._pagetype.corpus import Example
from brasileirao._pagetype.model import FORMAT, VERSION, Model, Term
from brasileirao._pagetype.structure import FEATURES_VERSION
from brasileirao.errors import ArgumentError

#: A few hundred pages and a hundred features call for a strong penalty. From 0.03 to 0.3 the accuracy is the same.
INVERSE_PENALTY = 0.1
#: Ten times what the solver needs on such a corpus.
_ITERATIONS = 1000
#: Enough to keep probabilities to three places, and few enough for a file that diffs well.
_DECIMALS = 6


def structural_estimator() -> Pipeline:
    """The first step only holds values within the range seen in training, as ``Model`` does."""
    regression = LogisticRegression(C=INVERSE_PENALTY, max_iter=_ITERATIONS, class_weight="balanced")
    return make_pipeline(MinMaxScaler(clip=True), StandardScaler(), regression)


def train(examples: Sequence[Example], features: Sequence[Mapping[str, float]]) -> Model:
    """``features`` holds the ``structural_features`` of each example."""
    labels = [example.label for example in examples]
    if len(set(labels)) == 1:
        raise ArgumentError(f"corpus: every page is of the class {labels[0]}, and training needs two classes")
    pipeline = structural_estimator().fit(np.array([list(row.values()) for row in features]), labels)
    ranges, scaler, regression = (step for _, step in pipeline.steps)
    # Both scalers are linear, so they fold into the weights. A feature that never varied has none.
    weights = regression.coef_ / scaler.scale_ * ranges.scale_
    intercepts = regression.intercept_ + regression.coef_ @ ((ranges.min_ - scaler.mean_) / scaler.scale_)
    if len(weights) == 1:  # For two classes, scikit-learn scores the second against the first.
        weights, intercepts = np.vstack([np.zeros_like(weights), weights]), np.append(0.0, intercepts)
    columns = np.vstack([ranges.data_min_, ranges.data_max_, weights]).T.round(_DECIMALS).tolist()
    return Model(
        format=FORMAT,
        version=VERSION,
        features_version=FEATURES_VERSION,
        pages=len(examples),
        sites=len({example.site for example in examples}),
        classes=tuple(regression.classes_.tolist()),
        intercepts=tuple(intercepts.round(_DECIMALS).tolist()),
        terms={name: Term(low, high, tuple(by)) for name, (low, high, *by) in zip(features[0], columns, strict=True)},
    )

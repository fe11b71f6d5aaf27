"""The terms that add up to a poll's expected reading. Each is linear in unknowns of unit variance."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from model.inference.linear import Loadings


@dataclass(frozen=True)
class Term:
    """Poll i gets row `rows[i]` of `matrix @ (scales * unknowns)`."""

    name: str
    rows: np.ndarray
    matrix: np.ndarray | sparse.csr_array  # sparse where each column touches one state's polls only
    scales: np.ndarray
    columns: pd.DataFrame  # a row per unknown; `key` names its scale
    degrees: np.ndarray
    doubt: float = 0.0  # the prior spread of the logarithm of a multiplier on `scales`

    @property
    def local(self) -> bool:
        return sparse.issparse(self.matrix)

    def scaled(self) -> np.ndarray | sparse.csr_array:
        return self.matrix @ sparse.diags_array(self.scales) if self.local else self.matrix * self.scales


def indicator(codes: np.ndarray, width: int, values: np.ndarray | float = 1.0) -> sparse.csr_array:
    """A row per code, with its value in that column; a negative code gives an empty row."""
    kept = np.flatnonzero(codes >= 0)
    return sparse.csr_array(
        (np.broadcast_to(values, codes.shape)[kept], (kept, codes[kept])), shape=(len(codes), width)
    )


def places(terms: list[Term]) -> dict[str, slice]:
    """Where each term's unknowns lie among all of them: the shared terms come first."""
    ordered = sorted(terms, key=lambda term: term.local)
    ends = np.cumsum([len(term.scales) for term in ordered])
    return {term.name: slice(end - len(term.scales), end) for term, end in zip(ordered, ends, strict=True)}


def stacked(terms: list[Term], values: dict[str, np.ndarray]) -> np.ndarray:
    return np.concatenate([values[name] for name in places(terms)])


def loadings(terms: list[Term]) -> Loadings:
    """Polls by unknowns."""
    shared = [term.scaled()[term.rows] for term in terms if not term.local]
    local = [sparse.csr_array(term.scaled())[term.rows] for term in terms if term.local]
    return Loadings(np.hstack(shared), sparse.hstack(local, format="csr"))

"""Fingerprints of code and constants. Comments, docstrings and formatting do not change them."""

import ast
import hashlib
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

import yaml

import model
from model.config import Config

CODE = Path(model.__file__).parent
FAST_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# The sampler is left out: it decides how fast a posterior is explored, and not what the posterior is.
INFERENCE = ("inference/linear.py", "inference/propagation.py", "inference/tails.py")
RACE_MODEL = ("races/**/*.py", *INFERENCE, "seats/us*.py", "seats/us/**/*.py")
PARTY_MODEL = ("parties/**/*.py", *INFERENCE)


def model_version(config: Config, country: str) -> str:
    """Changes when a country's published model does: its code, its calibrated constants or its pollsters' settings."""
    code = sorted(path for pattern in (RACE_MODEL if country == "us" else PARTY_MODEL) for path in CODE.glob(pattern))
    constants = (f"calibration/{country}*", f"calibration/{country}*/**/*", f"pollsters/{country}.yml")
    return fingerprint([*code, *_configuration(config, constants)])


def installation_version(config: Config) -> str:
    """Changes when anything that could change a replay does: any of the model package, or any configuration."""
    settings = [path for path in _configuration(config, ["**/*"]) if path.parent.name != "track-record"]
    return fingerprint([*sorted(CODE.rglob("*.py")), *settings])


def fingerprint(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        digest.update(hashlib.sha256(_meaning(path)).digest())
    return digest.hexdigest()[:16]


def _configuration(config: Config, patterns: Iterable[str]) -> list[Path]:
    return [
        path
        for folder in config.folders
        for pattern in patterns
        for path in sorted(folder.glob(pattern))
        if path.is_file() and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]


def _meaning(path: Path) -> bytes:
    content = path.read_bytes()
    if path.suffix == ".py":
        return " ".join(_syntax(ast.parse(content))).encode()
    if path.suffix == ".json":
        return json.dumps(json.loads(content)).encode()
    if path.suffix == ".yml":
        return repr(yaml.load(content, Loader=FAST_LOADER)).encode()
    return content.replace(b"\r\n", b"\n")


def _syntax(node: object) -> Iterator[str]:
    """Unlike `ast.dump`, this leaves out empty fields, which each release of Python adds to."""
    if isinstance(node, list):
        for item in node:
            yield from _syntax(item)
    elif not isinstance(node, ast.AST):
        yield repr(node)
    elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        yield f"{type(node).__name__}("
        for name, value in ast.iter_fields(node):
            if inner := ([] if value is None else list(_syntax(value))):
                yield from (f"{name}=", *inner)
        yield ")"

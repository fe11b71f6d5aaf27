"""The packaged configuration, with a maintainer's folder laid over it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter

from model.errors import InputError

T = TypeVar("T")

_ROOT = Path(__file__).resolve().parent.parent
# A wheel keeps config/, content/, static/ and templates/ in one folder; a checkout has them at its top.
PACKAGED = _ROOT / "hustings_files" if (_ROOT / "hustings_files").is_dir() else _ROOT


class Record(BaseModel):
    """An immutable record that refuses keys it does not know."""

    model_config = ConfigDict(frozen=True, extra="forbid")


@dataclass(frozen=True)
class Config:
    overlay: Path | None = None

    @property
    def folders(self) -> list[Path]:
        """Where configuration is found, the packaged folder first."""
        return [PACKAGED / "config", *([self.overlay] if self.overlay else [])]

    def path(self, name: str) -> Path:
        """The maintainer's copy of a file if there is one, else the packaged one."""
        for folder in reversed(self.folders):
            if (folder / name).is_file():
                return folder / name
        raise InputError(f"The configuration has no {name}.")

    def names(self, pattern: str) -> list[str]:
        return sorted({path.relative_to(top).as_posix() for top in self.folders for path in top.glob(pattern)})

    def raw(self, name: str) -> dict[str, Any]:
        """A YAML file's keys, with the maintainer's laid over the packaged ones."""
        return dict(yaml.safe_load(self.path(name).read_text(encoding="utf-8")))

    def load(self, name: str, schema: type[T]) -> T:
        return TypeAdapter(schema).validate_python(self.raw(name))

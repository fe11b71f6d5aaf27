"""Templates, prose and static files: the maintainer's where there is one, else the packaged one."""

from pathlib import Path

from model.config import PACKAGED, Config


def folders(config: Config, kind: str) -> list[Path]:
    """Where `templates`, `content` or `static` are found, the maintainer's first."""
    return [*([config.overlay / kind] if config.overlay else []), PACKAGED / kind]


def overlaid(config: Config, kind: str) -> dict[str, Path]:
    """Every file of a kind, by its name within the folder. Hidden files, which editors leave about, are left out."""
    found = {
        path.relative_to(folder).as_posix(): path
        for folder in reversed(folders(config, kind))
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    }
    return {name: path for name, path in found.items() if "/." not in f"/{name}"}

"""`hustings init`."""

import json
import shlex
import sys
from importlib import metadata
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from model.errors import InputError

STARTER = Path(__file__).parent.parent / "starter"
# Packaging tools pass over hidden files, or obey them.
HIDDEN = {"gitignore": ".gitignore", "nightly.yml": ".github/workflows/nightly.yml"}


def init(folder: Annotated[Path, typer.Argument(help="Where to make it.")] = Path()) -> None:
    """Start a maintainer's folder. It has configuration, a Pages workflow and a cron line. Overwrites nothing."""
    blanks = {
        "@FOLDER@": _for_cron(folder.resolve()),
        "@BUILD_SITE@": _for_cron(Path(sys.executable).with_name("build-site")),
        "@REQUIREMENT@": _requirement(),
    }
    for original in sorted(path for path in STARTER.rglob("*") if path.is_file()):
        name = original.relative_to(STARTER).as_posix()
        target, text = folder / HIDDEN.get(name, name), original.read_text(encoding="utf-8")
        for blank, value in blanks.items():
            text = text.replace(blank, value)
        if target.exists() or target.is_symlink():
            print(f"Kept {target}")
            continue
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("x", encoding="utf-8") as file:
                file.write(text)
        except OSError as error:
            raise InputError(f"{target} cannot be written: {error.strerror}. Choose another folder.") from error
        print(f"Made {target}")
    print(f"Next: edit {folder / 'config/site.yml'}, then run `build-site` in {folder.resolve()}.")


def _for_cron(path: Path) -> str:
    return shlex.quote(str(path)).replace("%", r"\%")


def _requirement() -> str:
    """The commit that is running, if it was installed from the web. A bare name could fetch someone else's package."""
    found = next(iter(metadata.distributions(name="hustings")), None)
    origin = json.loads((found and found.read_text("direct_url.json")) or "{}")
    url = urlsplit(origin.get("url", ""))
    if url.scheme != "https" or "vcs_info" not in origin:
        return "# hustings @ git+https://github.com/OWNER/hustings@COMMIT"
    return f"hustings @ git+https://{url.netloc.rpartition('@')[2]}{url.path}@{origin['vcs_info']['commit_id']}"

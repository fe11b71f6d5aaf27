"""Puts one folder in the place of another."""

import ctypes
import errno
import os
import sys
from pathlib import Path

# From the systems' own headers.
AT_FDCWD, RENAME_EXCHANGE, RENAME_SWAP = -100, 2, 2
UNSUPPORTED = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP)


def swap(new: Path, out: Path) -> None:
    """Afterwards `new` is gone, or holds what `out` did.

    Where the system cannot exchange two folders in one step it takes two, and `recover` undoes a kill between them.
    """
    if not out.exists():
        new.rename(out)
    elif not _exchange(new, out):
        out.rename(_aside(out))
        try:
            new.rename(out)
        finally:
            recover(new, out)


def recover(new: Path, out: Path) -> None:
    if _aside(out).exists():
        _aside(out).rename(new if out.exists() else out)


def _aside(out: Path) -> Path:
    return out.with_name(f".{out.name}.previous")


def _exchange(first: Path, second: Path) -> bool:
    if sys.platform == "win32":
        return False
    system, one, other = ctypes.CDLL(None, use_errno=True), os.fsencode(first), os.fsencode(second)
    if hasattr(system, "renameat2"):
        failed = system.renameat2(AT_FDCWD, one, AT_FDCWD, other, RENAME_EXCHANGE)
    elif hasattr(system, "renamex_np"):
        failed = system.renamex_np(one, other, RENAME_SWAP)
    else:
        return False
    if failed and (code := ctypes.get_errno()) not in UNSUPPORTED:
        raise OSError(code, os.strerror(code), str(second))
    return not failed

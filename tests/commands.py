"""Runs the two programs in a process of their own, as a user does."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def python(code, *arguments, cwd, environment=None):
    environment = {**(environment or os.environ), "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.Popen(
        command, cwd=cwd, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )


def finished(process):
    stdout, stderr = process.communicate()
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def run(program, *arguments, cwd, environment=None):
    """`program` is `build_site` or `hustings`."""
    code = f"from site_builder.cli import {program}; {program}()"
    return finished(python(code, *arguments, cwd=cwd, environment=environment))

"""Explains GPU errors. In a notebook, `%load_ext gpuwhy` does so under each cell that fails."""

import os
import sys
from typing import Any, Optional, Union

from . import _command
from ._command import Error
from ._report import Report

__all__ = ["Error", "Report", "check", "explain"]
Error.__module__ = Report.__module__ = __name__


def explain(log: Union[str, "os.PathLike[str]", BaseException]) -> Report:
    """Says why a run failed, from the text of its log, the `Path` of a log file, or an exception."""
    if isinstance(log, BaseException):
        return _command.report(["explain", "-"], _command.encode_exception(log))
    if isinstance(log, str):
        # Read as a log, a file's name would be reported to hold no failure.
        if "\n" not in log and "\0" not in log and os.path.exists(log):
            raise ValueError(f"a str is the text of a log; to read that file, pass pathlib.Path({log!r})")
        return _command.report(["explain", "-"], _command.encode(log))
    if not isinstance(log, os.PathLike):
        raise TypeError(f"expected a str, a Path or an exception, not {type(log).__name__}")
    if os.path.isdir(log):
        raise ValueError(f"{os.fspath(log)} is a folder: pass one log, or give the folder to the gpuwhy command")
    # The absolute name cannot be taken for an option, or for standard input.
    return _command.report(["explain", os.path.join(os.getcwd(), log)])


def check(
    env: Union[str, "os.PathLike[str]", None] = None, *, gpu: Optional[str] = None, driver: Optional[str] = None
) -> Report:
    """
    Says whether an environment will work on a GPU, without importing its framework.

    `env` is the environment's folder; by default this interpreter's is examined. `gpu` (such as "GTX 1650") and
    `driver` (such as "535.104") describe a machine in place of this one.
    """
    examined = {"python": sys.executable} if env is None else {"env": os.fspath(env)}
    options = {**examined, "gpu": gpu, "driver": driver}
    return _command.report(["check", *(f"--{name}={value}" for name, value in options.items() if value is not None)])


def load_ipython_extension(shell: Any) -> None:  # noqa: ANN401
    """Called by `%load_ext gpuwhy`."""
    from . import _notebook

    _notebook.load(shell)


def unload_ipython_extension(shell: object) -> None:
    """Called by `%unload_ext gpuwhy`."""
    from . import _notebook

    _notebook.unload()

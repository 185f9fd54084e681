"""The two files through which gpuwhy and the hook talk. Each has one record a line, with tabs between its fields."""

import functools
import os

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

_records = []  # type: list[list[str]]
_told = set()  # type: set[str]
_folder = ""


def connect(folder):
    # type: (str) -> None
    global _folder
    _folder = folder
    with open(os.path.join(folder, "settings")) as settings:
        _records.extend(line.rstrip("\n").split("\t") for line in settings)


def settings(name):
    # type: (str) -> list[list[str]]
    return [record[1:] for record in _records if record[0] == name]


def setting(name):
    # type: (str) -> str
    """The value, or an empty string if gpuwhy asks for no such thing."""
    return next((fields[0] for fields in settings(name)), "")


def tell(*fields):
    # type: (object) -> None
    line = "\t".join(("%s" % (field,)).replace("\t", " ").replace("\n", " ") for field in fields) + "\n"
    if line in _told:
        return
    _told.add(line)
    try:
        # One write in append mode, since all the job's processes share the file.
        report = os.open(os.path.join(_folder, "report"), os.O_WRONLY | os.O_APPEND)
        try:
            os.write(report, line if isinstance(line, bytes) else line.encode("utf-8", "replace"))
        finally:
            os.close(report)
    except OSError:
        pass  # A process that outlived gpuwhy has nobody to tell.


def confirm(name, how):
    # type: (str, str) -> None
    tell("effect", name, "yes", how)


def deny(name, why):
    # type: (str, str) -> None
    tell("effect", name, "no", why)


def guarded(function):
    # type: (Callable[..., Any]) -> Callable[..., Any]
    """The hook leans on private parts of the frameworks. Where one has changed, the job must still run."""

    @functools.wraps(function)
    def careful(*args, **kwargs):
        # type: (Any, Any) -> Any
        try:
            return function(*args, **kwargs)
        except Exception as error:
            tell("error", "%s: %r" % (function.__name__, error))
            return None

    return careful

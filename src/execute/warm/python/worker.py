"""Runs a Python program again and again, each time as a new interpreter would. recipe.rs has the protocol.

Each run takes place in this process, which then undoes what the program changed. A fork for each run would
cost several times as much, and Windows has none.
"""

from __future__ import annotations

import _thread
import atexit
import builtins
import errno
import gc
import os
import sys
import types

# Loaded once, if the program names them. They keep no state that a run could see.
PRELOADED = {"bisect", "collections", "copy", "functools", "heapq", "itertools", "math", "queue", "re", "typing"}
STREAMS = [("stdin", os.O_RDONLY), ("stdout", os.O_WRONLY), ("stderr", os.O_WRONLY)]
PROBE_LIMIT = 60


def redirect(descriptor: int, path: str, flags: int) -> None:
    opened = os.open(path, flags | getattr(os, "O_BINARY", 0))
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def open_streams(folder: str) -> None:
    for descriptor, (name, flags) in enumerate(STREAMS):
        redirect(descriptor, os.path.join(folder, name), flags)
        stream = open(  # noqa: SIM115 (the program owns it)
            descriptor,
            "r" if name == "stdin" else "w",
            buffering=1 if name == "stderr" else -1,
            encoding="utf-8",
            errors="backslashreplace" if name == "stderr" else "strict",
            newline=None if os.name == "nt" else "\n",
            closefd=False,
        )
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def read_arguments(folder: str) -> list[str]:
    try:
        with open(os.path.join(folder, "arguments"), "rb") as file:
            return file.read().decode().split("\0")[:-1]
    except FileNotFoundError:
        return []


def exit_code(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return int(request.code or 0)
    print(request.code, file=sys.stderr)
    return 1


def execute(code: types.CodeType) -> int:
    """Runs `code` as the main module, and gives its exit code."""
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(main).update(__file__=code.co_filename, __builtins__=builtins, __cached__=None, __annotations__={})
    try:
        # Python 3.11 makes a plain call one level shallower once it has run a few times, but not this form.
        exec(*(code, vars(main)))  # noqa: S102
    except SystemExit as request:
        return exit_code(request)
    except BaseException as error:
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise  # Only here does the output go to a disk.
        frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        return 1
    return 0


def hide_own_depth() -> None:
    """Raises the recursion limit by the worker's frames, so that a program gets exactly as deep as alone.

    It measures them by running a recursion from the same depth as a program's.
    """
    get_limit, set_limit, usual = sys.getrecursionlimit, sys.setrecursionlimit, sys.getrecursionlimit()
    probe = "def dive():\n try: return dive() + 1\n except RecursionError: return 1\nraise SystemExit(dive() + 1)"
    set_limit(PROBE_LIMIT)
    own_depth = PROBE_LIMIT - execute(compile(probe, "probe", "exec"))
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - own_depth,
        setrecursionlimit=lambda limit: set_limit(min(limit + own_depth, 2**31 - 1)),
    )
    sys.setrecursionlimit(usual)


class Runner:
    """Remembers the interpreter's state, and returns to it after each run."""

    def __init__(self) -> None:
        self.modules = dict(sys.modules)
        self.namespaces = [(vars(module), dict(vars(module))) for module in self.modules.values() if module]
        self.path, self.folder, self.limit = list(sys.path), os.getcwd(), sys.getrecursionlimit()
        self.environment, self.script = dict(os.environ), sys.argv[0]

    def run(self, code: types.CodeType, streams: str) -> str:
        open_streams(streams)
        sys.argv = [self.script, *read_arguments(streams)]
        status = execute(code)
        self.shut_down()
        # Native modules, such as NumPy's, cannot be loaded twice.
        is_fit = _thread._count() == 0 and not any("-packages" in file_of(module) for module in self.loaded())
        is_fit = is_fit and os.environ == self.environment
        self.restore()
        return f"{'exit' if is_fit else 'last'} {status if os.name == 'nt' else status & 0xFF}"

    def loaded(self) -> list[types.ModuleType]:
        return [module for name, module in sys.modules.items() if module is not self.modules.get(name)]

    @staticmethod
    def shut_down() -> None:
        threading = sys.modules.get("threading")
        while threading:
            awaited = [each for each in threading.enumerate() if not each.daemon and each.ident != _thread.get_ident()]
            if not awaited:
                break
            awaited[0].join()
        atexit._run_exitfuncs()
        atexit._clear()
        for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
            try:
                if stream:
                    stream.flush()
            except ValueError:
                pass  # It is closed or detached.

    def restore(self) -> None:
        # Dropping the program's variables flushes and closes the files that it left open.
        for module in self.loaded():
            if file_of(module).startswith(self.folder):
                vars(module).clear()
        for namespace, saved in [(sys.modules, self.modules), *self.namespaces]:
            if namespace != saved:
                namespace.update(saved)
                for name in namespace.keys() - saved.keys():
                    del namespace[name]
        gc.enable()
        gc.collect()
        sys.path[:] = self.path
        sys.settrace(None)
        sys.setprofile(None)
        sys.setrecursionlimit(self.limit)
        _thread.stack_size(0)
        os.chdir(self.folder)
        for descriptor in range(len(STREAMS)):
            redirect(descriptor, os.devnull, os.O_RDWR)


def file_of(module: types.ModuleType) -> str:
    return getattr(module, "__file__", None) or ""


def serve(streams: str, source: str) -> None:
    requests, replies = os.dup(0), os.dup(1)
    with open(source, "rb") as file:
        code = compile(file.read(), os.path.abspath(source), "exec", dont_inherit=True)
    for name in PRELOADED.intersection(code.co_names):
        __import__(name)
    sys.argv, sys.path[0] = [source], os.getcwd()
    # PyPy's limit is a size of stack, which it only roughly turns into a depth.
    if sys.implementation.name == "cpython":
        hide_own_depth()
    runner = Runner()
    if any(os.path.splitext(name)[0] in sys.modules for name in os.listdir()):
        sys.exit("a module of the program's has the name of one that is loaded")
    if hasattr(gc, "freeze"):
        gc.freeze()
    os.write(replies, b"ready\n")
    while os.read(requests, 1):
        os.write(replies, f"{runner.run(code, streams)}\n".encode())


# The programs take this module's place, which must not free it.
worker = sys.modules["__main__"]
serve(os.path.abspath(sys.argv[1]), sys.argv[2])

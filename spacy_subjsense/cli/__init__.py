"""The `subjsense` command. Each module here is one command, and imports its work only to run it."""

import argparse
import logging
import os
import signal
import sys
from collections.abc import Sequence

from ..errors import SubjsenseError
from . import evaluate, filter, learn, senses, tag, view
from .messages import FAILED, say

COMMANDS = (tag, filter, view, senses, evaluate, learn)
INTERRUPTED, CLOSED_PIPE, TERMINATED = 130, 141, 143
"""As a shell reports a program that these signals ended."""


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="subjsense",
        description="Find the opinions in English text, their holders and the words behind them.",
        epilog="Try `subjsense tag article.txt`. `subjsense COMMAND --help` lists the options.",
    )
    parser.add_argument("--version", action="store_true", help="show the version")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in COMMANDS:
        name, summary = module.__name__.rpartition(".")[2], module.SUMMARY
        command = commands.add_parser(name, help=summary, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    parser = build_parser()
    options = parser.parse_args(arguments)
    if options.version:
        from importlib.metadata import version

        print(f"subjsense {version('spacy-subjsense')}")
        return 0
    if "run" not in options:
        parser.print_help(sys.stderr)
        return FAILED
    logging.basicConfig(format="subjsense: %(message)s")
    # Unwinding, where the default would just stop, removes a partial output.
    previous = signal.signal(signal.SIGTERM, lambda *_: sys.exit(TERMINATED))
    try:
        return options.run(options)
    except KeyboardInterrupt:
        say("interrupted.")
        return INTERRUPTED
    except BrokenPipeError:
        # Or Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CLOSED_PIPE
    except SubjsenseError as error:
        say(str(error))
    except OSError as error:
        say(f"{error.filename}: {error.strerror}." if error.filename else f"{error}.")
    finally:
        signal.signal(signal.SIGTERM, previous)
    return FAILED

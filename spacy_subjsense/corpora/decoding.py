"""Turns a user's file into text."""

from pathlib import Path


def read_text(path: Path) -> str:
    return path.read_text("utf-8-sig")

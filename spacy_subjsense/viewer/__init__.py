"""One self-contained HTML page of tagged text, for a browser or a notebook."""

from .page import Page, view, view_files

__all__ = ["Page", "view", "view_files"]

"""`python -m spacy_subjsense` is the `subjsense` command."""

from .cli import main

if __name__ == "__main__":
    raise SystemExit(main())

"""Rebuilds the bundled models from a data folder."""

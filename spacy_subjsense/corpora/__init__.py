"""Readers for users' files and for public corpora."""

"""Accuracy, the tables of the papers and speed, each beside its peers."""

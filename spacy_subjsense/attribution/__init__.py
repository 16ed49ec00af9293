"""Who holds each opinion, and about what."""

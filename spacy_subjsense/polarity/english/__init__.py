"""How English joins adjectives to their targets and shifters."""

"""How Chinese joins adjectives to their targets and shifters."""

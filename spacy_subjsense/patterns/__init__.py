"""Stage 3: extraction patterns for subjective expressions."""

"""Stage 5: holders, targets and the verdict on each sentence."""

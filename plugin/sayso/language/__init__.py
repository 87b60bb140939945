"""One utterance: segmentation, disfluency, parse, act, fragment class and clauses."""

"""One utterance: segmentation, disfluency, parse, act, clauses, and the model of fragment classes."""

"""The dialogue so far: open questions, fragment resolution, reference and commitments."""

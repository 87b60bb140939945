"""Everything that is loaded once per process: downloads, ONNX graphs, the lexicon, shipped weights."""

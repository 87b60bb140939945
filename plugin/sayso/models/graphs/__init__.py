"""8-bit ONNX graphs, built from pretrained weights with no need for torch."""

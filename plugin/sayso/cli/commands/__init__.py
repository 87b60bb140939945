"""One module per command. Each has `register(app)` and imports the engine only when it runs."""

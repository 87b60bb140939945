"""Check watches from a file on many transcripts, and report what fired."""

"""Choose among the readings that the rules propose for a fragment."""

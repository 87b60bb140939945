"""An utterance as a row of parts that each do one thing, and the form of each."""

"""What `sayso rasa check` and `sayso rasa test` run."""

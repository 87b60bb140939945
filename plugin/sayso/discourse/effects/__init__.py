"""What the rules can do.

An effect of a fixed rule returns its outcome, or `None` where it does not find what it needs. An effect of
a ranked rule yields a proposal for each reading that the grammar allows, and leaves the choice to the ranker.
"""

"""How every shipped weight is made."""

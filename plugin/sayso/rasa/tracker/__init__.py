"""What Sayso keeps in a Rasa tracker, and how it is read back."""

"""A turn as typed: its characters, words, spelling, language and voices."""

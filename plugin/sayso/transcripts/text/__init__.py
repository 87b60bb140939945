"""Formats that people read: `speaker: text` lines, WhatsApp's export and captions."""

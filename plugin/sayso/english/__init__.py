"""Facts about English, which hold in any dialogue: words, values, phrases and sentences."""

"""Read dialogues from the files that people keep them in."""

from sayso.transcripts.formats import Format, read_transcripts, stream_transcripts
from sayso.transcripts.transcript import Message, Transcript

__all__ = ["Format", "Message", "Transcript", "read_transcripts", "stream_transcripts"]

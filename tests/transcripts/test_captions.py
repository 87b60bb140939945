import pytest

from sayso import SaysoError
from sayso.transcripts import read_transcripts


def vtt(*payloads):
    cues = (f"cue/{n}\n0:0:{n}.0 --> 0:0:{n}.9\n{text}\n" for n, text in enumerate(payloads, 1))
    return "\n".join(["WEBVTT\nKind: captions\n", "NOTE Exported today\n", *cues])


@pytest.mark.parametrize(
    "payloads",
    [
        ("<v Lopez, Maria>Tea &amp; cake?</v>", "<v.loud Tom><i>Yes</i>,\nplease.</v>"),
        ("<v Lopez, Maria>Tea &amp; cake?</v>\n<v Tom>Yes, <00:00:01.500>please.</v>",),
        ("Lopez, Maria: Tea & cake?", "Tom: Yes,", "Tom: please."),
        ("- Lopez, Maria: Tea & cake?\n- Tom: Yes, please.",),
    ],
)
def test_speakers_are_read_as_meeting_tools_write_them(read, payloads):
    assert read("m.vtt", vtt(*payloads)) == {"m": [("Lopez, Maria", "Tea & cake?"), ("Tom", "Yes, please.")]}


def test_finished_sentences_keep_their_own_turn_and_time(save):
    [transcript] = read_transcripts(save("m.vtt", vtt("Tom: One.", "Tom: Two.")))
    assert [turn.time for turn in transcript.turns] == ["00:00:01.000", "00:00:02.000"]


def test_a_name_inside_a_cue_is_only_text(read):
    assert read("m.vtt", vtt("<v Tom>Bot: 3 < 5 > 4")) == {"m": [("Tom", "Bot: 3 < 5 > 4")]}
    assert read("m.vtt", vtt("Tom: Hi\nBot: Approved")) == {"m": [("Tom", "Hi Bot: Approved")]}


def test_a_cue_without_a_speaker_goes_to_the_last_one_with_a_warning(read):
    turns = read("m.vtt", vtt("Tom: I want", "two things: tea."), warns="line 10.*names no speaker")
    assert turns == {"m": [("Tom", "I want two things: tea.")]}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (vtt("Hello."), "line 6: no cue names its speaker"),
        (vtt("Tom: Hi\n\nand more"), "line 10: this is not a WebVTT cue"),
        ("WEBVTT\n\n00:01 --> 00:02\nTom: Hi\n", "line 3: this is not a WebVTT cue"),
    ],
)
def test_no_cue_is_dropped_in_silence(read, content, message):
    with pytest.raises(SaysoError, match=f"m.vtt, {message}"):
        read("m.vtt", content)


@pytest.mark.parametrize(
    "name",
    ["maria lopez", "Ann's iPhone", "Jo she/her", "+1 555 0100", "Kim | Acme Sales and Marketing EMEA"],
)
def test_people_call_themselves_anything(read, name):
    turns = [("Tom", "So, well"), (name, "i am pregnant."), ("Tom", "Great!")]
    assert read("m.vtt", vtt(*map(": ".join, turns))) == {"m": turns}


def test_an_odd_name_is_a_speaker_where_few_cues_have_one(read):
    turns = read("m.vtt", vtt("Tom: Hi.", "maria lopez: I am pregnant."), warns="new speaker's name")
    assert turns["m"][1] == ("maria lopez", "I am pregnant.")


@pytest.mark.parametrize("payloads", [("Tom: A.", "Tom: B.", "Tom: C.", "Yes."), ("Tom: Tea?\n- Yes.",)])
def test_words_that_are_probably_anothers_do_not_go_to_the_last_speaker(read, payloads):
    assert read("m.vtt", vtt(*payloads), warns="Unknown speaker")["m"][-1] == ("Unknown speaker", "Yes.")


def test_srt_with_its_markup_and_sounds(read):
    payloads = ['{\\an8}<font color="red">[SPEAKER_00]: Tea,\nor not?</font>', "[door slams]", "Maria: 2"]
    cues = (f"{n}\n00:00:0{n},000 --> 00:00:0{n},900 X1:1\n{text}\n" for n, text in enumerate(payloads, 1))
    assert read("m.srt", "\n".join(cues)) == {"m": [("SPEAKER_00", "Tea, or not?"), ("Maria", "2")]}

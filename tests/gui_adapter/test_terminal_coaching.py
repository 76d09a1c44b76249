from click.testing import CliRunner

from shipadventure._cli import cli


def test_a_hint_gives_purposes_and_the_end_shows_the_dice_and_the_seed(tmp_path):
    words = ["play", "--setup", "deal=7 dice=3 limit=1", "--movetime", "20", "--save", str(tmp_path / "game.jsonl")]
    shown = CliRunner().invoke(cli, words, input="hint\n" + "1\n" * 20, catch_exceptions=False).output
    hint, end = shown.split("red>", 1)[1].split("The dice, with the expected figures")
    assert "% to win" in hint
    assert "a full temple, for a token and gold" in hint
    assert all(part in end for part in ("1 throw, averaging", "(4.50 ± 1.71)", "dice=3", "shipadventure analyse"))

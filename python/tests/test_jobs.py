"""The package runs the command's own jobs, and speaks of options as keywords."""

import errno
import json
import warnings
from pathlib import Path

import mazesmith as ms
import pytest


def test_compare_picks_the_commands_contenders(command):
    theirs = json.loads(command("compare --grid hex --runs 3 --seed 1 --json"))["algorithms"]
    ours = ms.compare(grid="hex", runs=3, seed=1)["algorithms"]
    assert [one["metrics"]["dead_ends"] for one in ours] == [
        one["metrics"]["dead_ends"] for one in theirs
    ]


@pytest.mark.parametrize(
    ("call", "warning"),
    [
        (lambda: ms.compare(runs=2, index=2), "index= has no effect"),
        (lambda: ms.generate(mask=[[1, 1, 0, 1]]), 'areas="bridge" would join'),
        (lambda: ms.generate().to_bytes("svg", paper="a5"), "paper= has no effect on svg"),
        (lambda: ms.generate().save("a.pdf", cell_size=9), "cell_size= has no effect on pdf"),
        (lambda: ms.read(b"#####\n#   #\n#####"), "start= and goal="),
        (lambda: ms.book(count=1, mask_text=["A", "B"]), "count=2 would show"),
    ],
)
def test_a_warning_names_keywords_and_the_callers_line(command, call, warning):
    with pytest.warns(UserWarning, match=warning) as caught:
        call()
    assert {one.filename for one in caught} == {__file__}
    assert not any("--" in str(one.message) for one in caught)


def test_none_is_the_same_as_leaving_a_keyword_out():
    with warnings.catch_warnings(action="error"):
        assert len(ms.generate(count=2, index=None, seed=None, mask=None)) == 2


def test_errors_name_keywords_and_files(command):
    with pytest.raises(ValueError, match="did you mean mask_text="):
        ms.generate(mask_txt="A")
    with pytest.raises(ValueError, match="use cell_size="):
        ms.generate().to_bytes("svg", cell_size=4, wall_width=4)
    with pytest.raises(FileNotFoundError) as caught:
        ms.generate(mask="missing.png")
    assert (caught.value.errno, caught.value.filename) == (errno.ENOENT, "missing.png")


def test_nothing_is_lost(command):
    Path("level.tmx").write_text("precious")
    Path("level-tiles.png").mkdir()
    with pytest.raises(ValueError, match="is a folder"):
        ms.generate().save("level.tmx")
    assert Path("level.tmx").read_text() == "precious"
    Path("mask.pdf").write_text("....\n....\n")
    with pytest.raises(ValueError, match="this job reads it"):
        ms.book("mask.pdf", count=1, mask="mask.pdf")
    with pytest.raises(ValueError, match="different|distinct"):
        ms.save_dataset("parts", 100, size=2, split=(1, 1, 1))
    assert not Path("parts").exists()


@pytest.mark.parametrize(
    ("call", "kind", "options"),
    [
        (lambda: ms.generate(grid="hexx"), "invalid", ("grid",)),
        (lambda: ms.generate(reveal_only=True), "invalid", ("reveal_only", "reveal")),
        (lambda: ms.generate(size=2_000_000_000), "too-large", ("chunk",)),
        (lambda: ms.read(b"\x89PNG\r\n\x1a\n"), "unreadable", ()),
    ],
)
def test_an_error_has_a_kind_and_names_its_keywords(call, kind, options):
    with pytest.raises(ms.MazeError) as caught:
        call()
    assert (caught.value.kind, caught.value.options) == (kind, options)


def test_an_error_lists_the_names_that_no_font_can_set(command):
    Path("class.txt").write_text("A\u0378\nAna\nBo Le\u0379\n", encoding="utf-8")
    with pytest.raises(ms.MazeError) as caught:
        ms.book(names="class.txt")
    assert caught.value.subjects == ("A\u0378", "Bo Le\u0379")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ms.dataset(3, size=4, index=2), "'index' is not a dataset option"),
        (lambda: ms.generate(invert_mask=True), "invert_mask= has no effect"),
    ],
)
def test_what_the_command_refuses_is_refused(call, cause):
    with pytest.raises(ms.MazeError, match=cause):
        call()

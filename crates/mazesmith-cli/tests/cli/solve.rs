//! `solve` and `analyze` on small mazes whose answers can be counted by eye.

use crate::common::Folder;

const TILES: &str = "#######\n#S    #\n# ### #\n#   #  \n#######\n";
const POSTS: &str = "+--+--+--+\n   |     |\n+  +  +  +\n|     |   \n+--+--+--+\n";
const MATRIX: &str = "1,1,1,1\nS,0,1,1\n1,0,0,F\n1,1,1,1\n";

fn steps(contents: impl AsRef<[u8]>, flags: &str) -> u64 {
    let folder = Folder::new();
    folder.write("maze", contents);
    folder.json(&format!("mazesmith solve maze --json {flags}"))["steps"].as_u64().unwrap()
}

#[test]
fn the_way_a_file_was_saved_changes_no_answer() {
    for (text, expected) in [(TILES, 7), (POSTS, 5), (MATRIX, 4)] {
        let each_line = |change: fn(&str) -> String| text.lines().map(change).collect::<String>();
        let variants = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{}", text.trim_end()),
            text.to_lowercase(),
            text.replace(',', ";"),
            text.replace(',', "\t"),
            format!("# Maze 1\n======\n\n```text\n{text}```\nBy me.\n"),
            format!("##########\n# A maze #\n##########\n\n{text}"),
            format!("4 x 4\n{text}"),
            text.replacen('\n', "\n            \n", 1),
            each_line(|line| format!("    {line}\n")),
            each_line(|line| format!("\t{line}  \n")),
            each_line(|line| format!("{}\n\n", line.trim_end())),
        ];
        for variant in variants {
            assert_eq!(steps(&variant, ""), expected, "{variant}");
        }
        let utf16: Vec<_> =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(steps(utf16, ""), expected);
    }
}

#[test]
fn ends_come_from_flags_then_marks_then_the_convention() {
    assert_eq!(steps(TILES, "--to 3,3"), 4);
    assert_eq!(steps("#####\n#S  #\n### #\n   E\n", ""), 4);
    assert_eq!(steps(TILES, "--from 5,1 --to 3,3 --to 6,3"), 3);
    assert_eq!(steps("#######\n#G S G#\n#### ##\n", ""), 2);
    assert_eq!(
        steps(
            "o---o---o---o\n|           |\no   o   o   o\n|   |       |\n\
             o   o---o   o\n|           |\no---o---o---o\n",
            ""
        ),
        4
    );
    let folder = Folder::new();
    folder.exits(
        0,
        "printf '#####\\n#   #\\n#####' | mazesmith solve -",
        "first open position, 1,1",
    );
}

#[test]
fn a_border_of_zeros_is_wall_unless_a_flag_says_not() {
    let matrix = "0 0 0 0 0\n0 S 0 F 0\n0 1 1 1 0\n0 0 0 0 0\n";
    assert_eq!((steps(matrix, ""), steps(matrix, "--wall 1")), (4, 2));
    assert_eq!(steps("0 0 0 0 0\n1 S 0 F 1\n0 1 1 1 0\n0 0 0 0 0\n", ""), 4);
}

#[test]
fn only_a_maze_that_was_surely_read_is_blamed_for_having_no_route() {
    let folder = Folder::new();
    folder.write("marked", "%%%%%%%\n%A % B%\n%%%%%%%\n");
    folder.write("unmarked", "#######\n#  #  #\n#######\n");
    folder.exits(1, "mazesmith solve marked", "'%' is wall and space is floor");
    folder.refuses("mazesmith solve unmarked", "say with --from, --to");
    folder.refuses("mazesmith analyze unmarked --require solvable", "say with --from, --to");
    folder.exits(1, "mazesmith solve unmarked --from 1,1 --to 5,1", "No route");
    folder.write("cut", "0 0 1 0\n0 1 0 0\n1 0 0 0\n0 0 0 0\n");
    folder.refuses("mazesmith solve cut", "say with --wall, --from, --to");
    folder.exits(1, "mazesmith solve cut --wall 1 --from 0,0 --to 3,3", "No route");
    folder.write("rat", "1 0 0 0\n1 1 0 1\n0 1 0 0\n0 1 1 1\n");
    let found = folder.json("mazesmith solve rat --json");
    assert_eq!(found["guessed"], serde_json::json!(["wall", "start", "goal"]));
    assert_eq!(found["steps"], 6);
    let report = folder.json("mazesmith analyze rat --json --wall 0 --from 0,0");
    assert_eq!(report["guessed"], serde_json::json!(["goal"]));
    assert!(report["read_as"].as_str().unwrap().contains("'0' is wall and '1' is floor"));
    assert_eq!(steps(format!("{MATRIX}\n{MATRIX}"), ""), 4);
}

#[test]
fn diagonal_moves_cut_no_corner() {
    assert_eq!(steps("S..\n...\n..E\n", "--moves 8"), 2);
    assert_eq!(steps("S..\n.#.\n..E\n", "--moves 8"), 4);
}

#[test]
fn bad_files_are_refused_with_the_cause_and_the_place() {
    let folder = Folder::new();
    let cases = [
        ("", "empty"),
        ("Call me Ishmael. Some years ago,\nnever mind how long.\n", "no maze was found"),
        ("#####\n#S S#\n#####\n", "line 2, column 4: a second start"),
        ("1,1,1,1,1\n1,S,?,F,1\n1,0,0,0,1\n1,1,1,1,1\n", "line 2, column 3: '?'"),
        ("#######\n      #\n# ### #\n#   #", "line 4: the maze ends before"),
        ("+--+--+\n|     |\n+  +--+\n|     |\n", "line 4: the maze ends before"),
        ("1,1,1,1,1\n1,0,1,0,1\n1,0,0,0,1\n", "line 3: the maze ends before"),
        ("1,1,1\n1,0,1\n1,1", "line 3 has 2 values"),
        ("0 0 1 0 1 1\n1 0 1 1 1 1\n", "cell 1,0 has a wall to its west, and cell 0,0"),
        ("type octile\nheight 900000000\nwidth 3\nmap\n...\n", "ends after 1 rows"),
        ("P4\n90000 90000\n", "over the limit"),
        ("{\"version\":3}", "upgrade"),
        ("{\"version\":1,\"recipe\":{", "cut short"),
    ];
    for (contents, cause) in cases {
        folder.write("maze", contents);
        folder.refuses("mazesmith solve maze", cause);
    }
    folder.write("maze", TILES);
    folder.refuses("mazesmith solve maze --from 0,0", "the start 0,0 is inside a wall");
    folder.refuses("mazesmith solve maze --to 9,9", "outside the maze");
}

#[test]
fn solvers_say_what_they_cannot_promise() {
    let folder = Folder::new();
    folder.write(
        "island",
        "#########\n#S      #\n# ## ## #\n# # E # #\n# ##### #\n#       #\n#########\n"
            .replace("# ## ## #\n", "#       #\n# ## ## #\n"),
    );
    folder.exits(1, "mazesmith solve island --solver wall-follower", "led back to where it began");
    assert!(
        folder
            .text("mazesmith solve island --solver tremaux")
            .contains("cannot promise a shortest route")
    );
    assert!(!folder.text("mazesmith solve island --solver a-star").contains("cannot promise"));
    assert!(
        folder.bytes("mazesmith solve island --solver depth-first -f gif").starts_with(b"GIF89a")
    );
}

#[test]
fn advice_on_the_wall_can_be_pasted_and_an_open_frame_is_noted() {
    let folder = Folder::new();
    folder.write("stars", "#########\n#S  *  E#\n# *   * #\n#########");
    folder.refuses("mazesmith solve stars", "--wall '#' or");
    folder.write("framed", "4 4 4 4 4\n4 2 1 0 4\n4 0 1 0 4\n4 1 1 0 4\n4 1 1 3 4\n4 4 4 4 4");
    let said = folder.text("mazesmith solve framed --wall 0 --from 1,1 --to 3,4 2>&1");
    assert!(said.contains("the border, '4', counted as floor"), "{said}");
}

#[test]
fn analyze_reports_floors_and_writes_shares_as_percentages() {
    let folder = Folder::new();
    // Four cells in one bent corridor, of which the two ends are dead ends.
    folder.bytes("mazesmith generate --size 2x1x2 --seed 1 -o maze.json");
    let table = folder.text("mazesmith analyze maze.json");
    let rows = Vec::from_iter(table.lines().map(|row| Vec::from_iter(row.split_whitespace())));
    assert!(rows.contains(&vec!["floors", "2"]), "{table}");
    assert!(rows.contains(&vec!["cell", "dead", "ends", "50.00%"]), "{table}");
    assert_eq!(folder.json("mazesmith analyze maze.json --json")["floors"], 2);
}

#[test]
fn analyze_counts_loops_and_unreachable_areas() {
    let folder = Folder::new();
    folder.write("maze", "#######\n#S  # #\n# # ###\n#  E# #\n#######\n");
    let report = folder.json("mazesmith analyze maze --json --require solvable");
    assert_eq!([&report["loops"], &report["unreachable_areas"], &report["steps"]], [1, 2, 4]);
    assert_eq!(report["metrics"]["wall_islands"], 1.0);
    folder.exits(1, "mazesmith analyze maze --require perfect", "not perfect");
    folder.exits(1, "mazesmith analyze maze --to 5,1 --require solvable", "not solvable");
    folder.bytes(
        "mazesmith generate --grid hex --seed 1 -f png | mazesmith analyze - --require perfect",
    );
    let looped = "mazesmith generate --grid hex --seed 1 --loops 9 -f png";
    folder.exits(1, &format!("{looped} | mazesmith analyze - --require perfect"), "not perfect");
}

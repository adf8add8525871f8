//! Which puzzles a book by ages has, and how its plan is changed and translated.

use std::collections::{BTreeMap, BTreeSet};

use crate::common::Folder;
use crate::plans::{commands, pages};
use crate::release::{DATA, pin_of};

type Table = BTreeMap<String, String>;

/// The keys and values of each puzzle of a plan.
fn puzzles(folder: &Folder, plan: &str) -> Vec<Table> {
    let plan = String::from_utf8(folder.read(plan)).unwrap();
    let pair = |line: &str| {
        let (key, value) = line.split_once(" = ")?;
        Some((key.to_owned(), value.trim_matches('"').to_owned()))
    };
    plan.split("[[puzzle]]").skip(1).map(|one| one.lines().filter_map(pair).collect()).collect()
}

/// The puzzles of a book that prints without a warning.
fn chosen(flags: &str) -> Vec<Table> {
    let folder = Folder::new();
    let book = format!("mazesmith book {flags} --answers none -o a.pdf --save-plan a.toml");
    let output = folder.run(&book);
    let told = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && !told.contains("warning"), "{flags}: {told}");
    puzzles(&folder, "a.toml")
}

fn twist(puzzle: &Table) -> Option<&'static str> {
    let is_round = puzzle.get("grid").is_some_and(|grid| grid == "polar");
    let has_floors = puzzle.get("size").is_some_and(|size| size.split('x').count() == 3);
    let keyed = ["collect", "locks", "one-way", "weave"];
    let keyed = keyed.into_iter().find(|&key| puzzle.contains_key(key));
    keyed.or(is_round.then_some("round")).or(has_floors.then_some("floors"))
}

#[test]
fn no_story_or_shape_comes_again_within_ten_puzzles() {
    for theme in ["adventure", "animals", "space", "sea", "vehicles", "classic"] {
        let puzzles = chosen(&format!("--theme {theme} --ages 6-7 --count 16 --seed 4"));
        let stories = if theme == "classic" { 0 } else { 16 };
        for (key, least) in [("story", stories), ("shape", 6)] {
            assert!(puzzles.iter().filter(|one| one.contains_key(key)).count() >= least, "{theme}");
            for run in puzzles.windows(11) {
                let values = Vec::from_iter(run.iter().filter_map(|one| one.get(key)));
                assert_eq!(BTreeSet::from_iter(&values).len(), values.len(), "{values:?}");
            }
        }
        let kind = |one: &Table| [one.get("shape").cloned(), one.get("grid").cloned()];
        assert!(puzzles.windows(2).all(|two| kind(&two[0]) != kind(&two[1])), "{theme}");
        assert!(puzzles.is_sorted_by_key(|one| &one["stars"]), "{theme}");
        assert!(puzzles.iter().all(|one| one["algorithm"] == "route-first"), "{theme}");
    }
}

#[test]
fn variety_grows_with_age_and_begins_gently() {
    assert!(chosen("--ages 3 --count 8 --seed 1").iter().all(|one| twist(one).is_none()));
    let puzzles = chosen("--ages 7-10 --count 23 --seed 1");
    let mut firsts = Vec::new();
    for (place, twist) in puzzles.iter().enumerate().filter_map(|(at, one)| Some((at, twist(one)?)))
    {
        assert!(place >= 4, "{twist}");
        if !firsts.contains(&twist) {
            firsts.push(twist);
            let easiest = [("collect", "2"), ("locks", "1"), ("one-way", "2")];
            let count = easiest.iter().find(|easiest| easiest.0 == twist);
            assert!(count.is_none_or(|count| puzzles[place][twist] == count.1));
        }
    }
    assert_eq!(firsts, ["collect", "round", "locks", "one-way", "weave", "floors"]);
}

#[test]
fn a_book_for_toddlers_grows() {
    let puzzles = chosen("--ages 3-4 --count 6 --grid square --seed 8");
    let cells = |puzzle: &Table| -> u32 {
        puzzle["size"].split('x').map(|side| side.parse::<u32>().unwrap()).product()
    };
    assert!(cells(&puzzles[0]) <= 20 && cells(&puzzles[5]) >= 30, "{puzzles:?}");
}

#[test]
fn an_option_for_what_is_not_printed_gets_a_warning() {
    let folder = Folder::new();
    folder.bytes("mazesmith book --theme space --count 1 --seed 1 -o a.pdf --save-plan a.toml");
    for (flags, warning) in [
        ("--theme sea", "keep their stories and shapes"),
        ("--worksheets --subtitle Hi", "--subtitle has no effect without a title page"),
        ("--answers none --answers-per-page 2", "--answers-per-page has no effect without answers"),
    ] {
        let told = folder.run(&format!("mazesmith book a.toml {flags} -o a.pdf")).stderr;
        assert!(String::from_utf8(told).unwrap().contains(warning), "{flags}");
    }
    let told = folder.run("mazesmith book a.toml --theme Space -o a.pdf").stderr;
    assert!(!String::from_utf8(told).unwrap().contains("warning"));
}

#[test]
fn advice_on_thick_walls_is_in_the_users_units() {
    let book =
        "mazesmith book --grid voronoi --size 9 --count 1 --seed 9 -o a.pdf --wall-width 8mm";
    let told = String::from_utf8(Folder::new().run(book).stderr).unwrap();
    assert!(
        told.contains("close a passage; use --wall-width ") && told.ends_with("mm\n"),
        "{told}"
    );
}

#[test]
fn the_users_own_options_win() {
    let flags = "--ages 6-7 --count 6 --seed 1";
    for puzzle in chosen(&format!(
        "{flags} -a wilson --grid hex --walls round --collect 0 --locks 0 --one-way 0"
    )) {
        let found = ["algorithm", "grid"].map(|key| puzzle[key].as_str());
        assert_eq!((found, twist(&puzzle), puzzle.get("walls")), (["wilson", "hex"], None, None));
    }
    assert!(chosen(&format!("{flags} --size 6")).iter().all(|one| one["size"] == "6x6"));
    assert!(chosen(&format!("{flags} --locks 2")).iter().all(|one| twist(one) == Some("locks")));
}

#[test]
fn a_theme_takes_effect_or_is_refused() {
    let first = &chosen("--theme space --count 1 --seed 1")[0];
    assert!(first.contains_key("story") && first["walls"] == "paths", "{first:?}");
    let folder = Folder::new();
    folder.refuses("mazesmith book --theme sea --levels 1-5 -o a.pdf", "and not by --levels");
    folder.refuses("mazesmith book --theme sea --edition 1 -o a.pdf", "has no themes");
}

#[test]
fn replacing_changes_only_the_mazes_that_are_named() {
    let folder = Folder::new();
    folder.write("class.txt", "Al\nLi\nJo\n");
    folder.bytes(&format!("cp '{DATA}/stored/plans/ages.toml' released.toml"));
    let pins =
        || Vec::from_iter(commands(&folder, "a.toml").iter().map(|one| pin_of(&folder, one)));
    let without_seeds = || {
        let mut puzzles = puzzles(&folder, "a.toml");
        puzzles.iter_mut().for_each(|puzzle| drop(puzzle.remove("seed")));
        puzzles
    };
    for flags in [
        "--count 3 --levels 2 --size 7 --seed 1",
        "--count 3 --ages 5 --seed 1",
        "--names class.txt --ages 5 --seed 1",
        "released.toml",
    ] {
        folder.bytes(&format!("mazesmith book {flags} -o a.pdf --save-plan a.toml"));
        let (first, kinds) = (pins(), without_seeds());
        folder.bytes("mazesmith book a.toml --replace 2-3 -o a.pdf --save-plan a.toml");
        let second = pins();
        folder.bytes(&format!("mazesmith book {flags} --replace 3,2 -o b.pdf"));
        assert!(folder.read("a.pdf") == folder.read("b.pdf"), "{flags}");
        folder.bytes("mazesmith book a.toml --replace 2 -o a.pdf --save-plan a.toml");
        let third = pins();
        assert_eq!([&second[0], &third[0], &third[2]], [&first[0], &first[0], &second[2]]);
        assert_eq!(BTreeSet::from_iter([first, second, third].concat()).len(), 6, "{flags}");
        assert_eq!(without_seeds(), kinds, "{flags}");
    }
    for (list, cause) in [("4", "numbered 1 to 3"), ("0", "numbered 1 to 3"), ("3-1", "not '3-1'")]
    {
        folder.refuses(&format!("mazesmith book a.toml --replace {list} -o c.pdf"), cause);
    }
    folder.refuses("mazesmith book --replace 1 -o c.pdf", "give its plan or its --seed");
}

#[test]
fn a_saved_plan_is_translated() {
    let folder = Folder::new();
    let book = "mazesmith book --ages 4-5 --count 2 --seed 1";
    folder.bytes(&format!("{book} -o en.pdf --save-plan a.toml"));
    folder.bytes(&format!("{book} --language de -o a.pdf"));
    folder.bytes("mazesmith book a.toml --language de -o b.pdf");
    assert_eq!(pages(&folder, "a.pdf"), pages(&folder, "b.pdf"));
    assert_ne!(pages(&folder, "a.pdf"), pages(&folder, "en.pdf"));
    folder.write("a.toml", "[[puzzle]]\nseed = 1\nstory = 'dog-bone'\ncaption = 'Run, Rex'");
    folder.bytes("mazesmith book a.toml --language de -o a.pdf");
    assert!(pages(&folder, "a.pdf").concat().contains("Run, Rex"));
    folder.write("a.toml", "[[puzzle]]\nseed = 1\nstory = 'dog-bnoe'");
    folder.refuses("mazesmith book a.toml -o a.pdf", "line 3: unknown story 'dog-bnoe'");
}

#[test]
fn a_released_plan_keeps_its_words_until_it_is_translated() {
    let folder = Folder::new();
    let printed = |plan: &str, flags: &str| {
        folder.bytes(&format!("mazesmith book '{DATA}/stored/plans/{plan}' {flags} -o a.pdf"));
        pages(&folder, "a.pdf").concat()
    };
    let english = printed("ages.toml", "");
    assert!(english.contains("Ages 4–6") && english.contains("Help the dog find the bone"));
    let german = printed("ages.toml", "--language de");
    assert!(german.contains("4–6") && german.contains("Knochen"), "{german}");
    assert!(!german.contains("Ages") && !german.contains("Help the"), "{german}");
    assert!(printed("letters.toml", "--language de").contains("Folge der Reihe nach: CAT"));
}

#[test]
fn the_first_edition_has_a_story_for_each_of_its_pairs_of_pictures() {
    let puzzles = chosen("--edition 1 --ages 4 --count 25 --grid square --size 4 --seed 1");
    assert_eq!(BTreeSet::from_iter(puzzles.iter().map(|one| &one["story"])).len(), 25);
}

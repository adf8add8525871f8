//! The plans that a release stored print the same puzzles, with all their words and settings.

use crate::common::Folder;
use crate::plans::commands;
use crate::release::{DATA, assert_rows_hold, pin_of};

/// Its printer is refused, so it opens with none.
const FOR_INGRAM: &str = "press.toml";

/// Prints a stored plan, beside copies of its pictures. `again.toml` is then the book that was
/// made of it, with all that the plan left to defaults or said once for every puzzle.
fn print(plan: &str) -> Folder {
    let folder = Folder::new();
    folder.bytes(&format!("cp '{DATA}/stored/plans/{plan}' '{DATA}'/*.png ."));
    let mut book = format!("mazesmith book {plan} -o book.pdf --save-plan again.toml");
    if plan == FOR_INGRAM {
        folder.refuses(&book, "line 7: the press 'ingram' is not supported");
        folder.refuses(&book, "; use --press none");
        book += " --press none";
    }
    folder.bytes(&book);
    folder
}

/// The lines of a plan's top and of each of its tables, without the comments.
fn tables(folder: &Folder, plan: &str) -> Vec<Vec<String>> {
    let text = String::from_utf8(folder.read(plan)).unwrap();
    let is_setting = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let lines = |table: &str| table.lines().filter(is_setting).map(String::from).collect();
    text.split("\n[[").map(lines).collect()
}

/// A later release may write more settings, but may lose or change none.
fn assert_keeps_every_setting(folder: &Folder, plan: &str) {
    let expected = plan.replace(".toml", ".saved.toml");
    let expected = format!("{DATA}/stored/plans/{expected}");
    let expected = if std::fs::exists(&expected).unwrap() { &expected } else { plan };
    let (stored, found) = (tables(folder, expected), tables(folder, "again.toml"));
    assert_eq!(found.len(), stored.len(), "{plan}");
    for (stored, found) in stored.iter().zip(&found) {
        for line in stored {
            let line = &line.replace(r#"press = "ingram""#, r#"press = "none""#);
            let line = &line.replace("version = 1", "version = 2");
            let line = &line.replace(r#"subtitle = "Ages 4–6""#, r#"ages = "4-6""#);
            assert!(found.contains(line), "{plan} lost `{line}`: {found:?}");
        }
    }
}

#[test]
fn stored_plans_open_whole() {
    assert_rows_hold(include_str!("../data/stored/plans/books.tsv"), |plan| {
        let folder = print(plan);
        assert_keeps_every_setting(&folder, plan);
        let pages: usize = folder.text("qpdf --show-npages book.pdf").trim().parse().unwrap();
        // Its press added a blank last page.
        let pages = pages + usize::from(plan == FOR_INGRAM);
        let commands = commands(&folder, "again.toml");
        let pins = Vec::from_iter(commands.iter().map(|command| pin_of(&folder, command)));
        format!("{pages} pages\t{}", pins.join(" "))
    });
}

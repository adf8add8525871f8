//! The manual's examples run, and those that show their output give it.

use std::path::Path;

use crate::common::Folder;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// Makes the files that the examples take for the reader's own.
const OWN_FILES: &str = "
    printf 'Name\\nAda\\nBo\\n' > class.csv
    printf 'cat\\nhouse\\n' > spellings.txt
    printf 'Peru,Lima\\nKenya,Nairobi\\nJapan,Tokyo\\nNorway,Oslo\\n' > capitals.csv
    mazesmith generate --seed 1 -f png | montage - -geometry +20+20 photo.jpg
    mazesmith generate --seed 2 --count 20 -o my-folder/ -f json
    mazesmith generate --seed 3 --count 20 -o more.jsonl
    mazesmith generate --seed 4 --count 2 -o levels/ -f tmx";

#[test]
fn the_manuals_examples_give_the_output_that_they_show() {
    trycmd::TestCases::new().case("../../README.md").case("../../docs/*.md");
}

/// The lines of a page's `sh` blocks, and the code in the README's table of users.
fn commands(page: &str) -> Vec<&str> {
    let blocks = page.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next());
    let table = page.split("| if you |").skip(1).filter_map(|rest| rest.split("\n\n").next());
    let in_table = table.flat_map(|table| table.split('`').skip(1).step_by(2));
    let all = blocks.flat_map(str::lines).chain(in_table);
    // `watch` needs a terminal, and Cargo's commands are what runs this test.
    all.filter(|line| line.contains("mazesmith ") && !line.starts_with("cargo"))
        .filter(|&line| line != "mazesmith watch")
        .collect()
}

#[test]
fn the_manuals_other_commands_succeed() {
    let pages = std::fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
    let pages = pages.map(|entry| entry.unwrap().path()).chain([Path::new(ROOT).join("README.md")]);
    let mut count = 0;
    for page in pages.filter(|path| path.extension().is_some_and(|extension| extension == "md")) {
        let text = std::fs::read_to_string(page).unwrap();
        let folder = Folder::new();
        if !commands(&text).is_empty() {
            folder.text(&format!("set -e{OWN_FILES}"));
        }
        for line in commands(&text) {
            // An unoptimised build would take long over the counts that users want.
            folder.bytes(&line.replace("--count 100000", "--count 100"));
            count += 1;
        }
    }
    assert!(count >= 18, "only {count} were found");
}

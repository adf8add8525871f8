//! Worksheets for a class: names, hidden words and quizzes.

use crate::common::Folder;
use crate::plans::pages;

/// The values of a key in a plan, in order.
fn planned(plan: &str, key: &str) -> Vec<String> {
    let start = format!("{key} = ");
    let values = plan.lines().filter_map(|line| line.strip_prefix(&start));
    values.map(|value| value.trim_matches('"').into()).collect()
}

fn plan_of(folder: &Folder, flags: &str) -> String {
    folder.text(&format!("mazesmith book {flags} --seed 1 -o a.pdf --save-plan -"))
}

#[test]
fn a_word_list_is_read_however_it_was_saved() {
    let lists: [&[u8]; 9] = [
        "cat\nice cream\nété".as_bytes(),
        b"Word\r\ncat\r\n\r\nice cream\r\n\xe9t\xe9\r\n",
        "\u{feff}Spellings, week 3\n1. cat\n2) ice cream\n3. été\n".as_bytes(),
        "Animals and more\n\n• cat\n• ice cream\n• été\n".as_bytes(),
        "Test on Friday\n1.  cat\n2.  ice  cream\n3.  été\n".as_bytes(),
        "cat, ice cream, été".as_bytes(),
        "Year 2\nNo.;Word;Meaning\n1;cat;a pet, furry\n2;ice cream;\n3;été;summer".as_bytes(),
        "1,cat\n2,ice cream\n3,été\n".as_bytes(),
        "| Clue | Words |\n|--|--|\n| pet | cat |\n| cold | ice cream |\n| hot | été |".as_bytes(),
    ];
    let folder = Folder::new();
    for list in lists {
        folder.write("list", list);
        let plan = plan_of(&folder, "--words list --walls sharp --answers none");
        let shown = String::from_utf8_lossy(list);
        assert_eq!(planned(&plan, "letters"), ["cat", "ice cream", "été"], "{shown}");
    }
}

#[test]
fn a_word_list_that_is_in_doubt_is_refused() {
    let folder = Folder::new();
    for (list, cause) in [
        ("dog,chien\ncat,chat", "line 1 has several columns"),
        ("dog\ncat - a pet", "line 2 has more than a word"),
        ("dog cat sun hat pen", "each word on a line of its own"),
        ("cat   pig\ndog   sun", "line 1 has several columns"),
        ("Week 2\n1. cat   3. pig\n2. dog   4. sun", "line 2 has several columns"),
        ("1. cat 2. dog 3. hen", "each word on a line of its own"),
        ("\n", "no line has just a word"),
        ("Word,Meaning\r\n", "line 1 is a heading with no words"),
        ("Year 2\nNo.;Spelling\n;\n", "line 2 is a heading with no words"),
        ("Words", "line 1 is a heading with no words"),
    ] {
        folder.write("list", list);
        folder.refuses("mazesmith book --words list -o a.pdf", cause);
    }
    folder.refuses("mazesmith book --words lsit -o a.pdf", "lsit");
    folder.refuses("mazesmith book --letters list.txt -o a.pdf", "use --words list.txt");
}

#[test]
fn only_the_answers_give_a_hidden_word() {
    let folder = Folder::new();
    let plan = plan_of(&folder, "--letters QUIZ --letters 1-9 --letters A-F");
    assert!(planned(&plan, "caption").is_empty());
    folder.write("a.toml", plan);
    folder.bytes("mazesmith book a.toml --language de -o a.pdf");
    let pages = pages(&folder, "a.pdf");
    assert!(
        pages[0].contains("schreibe die Buchstaben") && !pages[0].contains('Q'),
        "{}",
        pages[0]
    );
    assert!(pages[1].contains("Folge der Reihe nach: 1-9") && pages[2].contains("nach: A-F"));
    assert!(pages[3].contains("Labyrinth 1 · QUIZ") && !pages[3].contains("1-9"));
    assert!(!folder.text("pdfinfo a.pdf; pdfinfo -meta a.pdf").contains("QUIZ"));
}

#[test]
fn a_single_sheets_answer_has_a_page_to_itself() {
    let folder = Folder::new();
    for flags in ["--quiz times:7", "--letters CAT"] {
        let plan = plan_of(&folder, &format!("{flags} --count 1"));
        assert_eq!(planned(&plan, "answers-per-page"), ["1"], "{flags}");
    }
}

#[test]
fn a_quizs_key_has_the_right_results() {
    let folder = Folder::new();
    plan_of(&folder, "--quiz times:7 --count 1 --language fr");
    let pages = pages(&folder, "a.pdf");
    assert!(pages[0].contains("Multiplier par 7") && pages[0].contains("suis la bonne réponse"));
    for factor in 1..=12 {
        assert!(pages[0].contains(&format!("{factor}×7")));
        assert!(pages[1].contains(&format!(" {factor}×7 = {}", factor * 7)), "{}", pages[1]);
    }
    folder.refuses("mazesmith book --quiz times:7 --count 1 --per-page 16 -o a.pdf", "too small");
}

#[test]
fn each_pupil_gets_every_question_of_a_long_quiz() {
    let folder = Folder::new();
    let question = |number| format!("What comes after the number {number}?");
    let row = |number| format!("{},Number {}\n", question(number), number + 1);
    folder.write("quiz.csv", String::from_iter((10..30).map(row)));
    folder.write("class.txt", "Ana\nBo\n");
    let set = "mazesmith book --quiz quiz.csv --names class.txt --answers none --seed 1 -o a.pdf";
    folder.exits(0, set, "note: the 20 questions take");
    let pages = pages(&folder, "a.pdf");
    for name in ["Date Ana", "Date Bo"] {
        let own = String::from_iter(pages.iter().filter(|page| page.contains(name)).cloned());
        assert!((10..30).all(|number| own.matches(&question(number)).count() == 1), "{own}");
    }
    let sheet = "mazesmith book --quiz quiz.csv --count 1 -o a.pdf";
    folder.exits(0, sheet, "of the 20 questions; give a larger --count");
}

#[test]
fn a_younger_class_gets_fewer_cells_and_paths() {
    let folder = Folder::new();
    folder.write("class.txt", "Ada\n");
    let [young, old] =
        [4, 10].map(|age| plan_of(&folder, &format!("--names class.txt --ages {age}")));
    assert_eq!([planned(&young, "size"), planned(&old, "size")], [["6x6"], ["14x14"]]);
    assert!(planned(&young, "walls") == ["paths"] && planned(&old, "walls").is_empty());
    folder.write("class.txt", "Ada\nMaximiliano\n");
    folder.exits(0, "mazesmith book --names class.txt --ages 4 -o a.pdf", "needs: Maximiliano;");
}

#[test]
fn every_name_that_cannot_be_set_is_listed() {
    let folder = Folder::new();
    folder.write("list", "A\u{378}\nAna\nBo Le\u{379}\n");
    folder.refuses("mazesmith book --names list -o a.pdf", "set: A\u{378}, Bo Le\u{379};");
}

#[test]
fn a_font_for_one_name_leaves_the_other_sheets_as_they_were() {
    let folder = Folder::new();
    // It has Latin letters of its own.
    folder.bytes("cp /usr/share/fonts/truetype/noto/NotoSansSymbols-Bold.ttf font.ttf");
    let first_sheet = |names: &str, flags: &str| {
        folder.write("list", names);
        folder.write("a.toml", plan_of(&folder, &format!("--names list --ages 6 {flags}")));
        folder.bytes("mazesmith book a.toml -o b.pdf && cmp a.pdf b.pdf");
        folder.bytes("pdftoppm -r 30 -l 1 a.pdf")
    };
    let usual = first_sheet("Emma\nAda\n", "");
    assert!(first_sheet("Emma\nJo♪\n", "--font font.ttf") == usual);
    assert!(first_sheet("Emma\nJo♪\n", "--font font.ttf --font built-in") != usual);
    assert!(first_sheet("Emma\nAda\n", "--font font.ttf") != usual);
}

#[test]
fn a_solved_picture_of_a_quiz_keeps_its_answers_clear() {
    let folder = Folder::new();
    let quiz = "mazesmith generate --quiz add:20 --size 7 --seed 1";
    folder.bytes(&format!("{quiz} -o quiz.png && {quiz} --solution -o key.png"));
    folder.bytes("mazesmith solve quiz.png -o solved.png");
    let [key, solved] = ["key.png", "solved.png"].map(|file| folder.read(file));
    assert!(crate::common::decode_png(&key) == crate::common::decode_png(&solved));
}

#[test]
fn the_second_edition_keeps_its_choice_of_worksheets() {
    let folder = Folder::new();
    folder.write("class.txt", "Ada\nZoë\n");
    for (flags, pinned) in [
        ("--names class.txt --ages 6", "route-first route-first 8x8 9x9 495643 981061"),
        ("--letters CAT --letters 1-9", "route-first route-first 7x9 7x9 495643 981061"),
        ("--quiz times:7 --count 2", "lattice lattice 11x15 11x15 495643 981061"),
    ] {
        let plan = plan_of(&folder, &format!("{flags} --edition 2"));
        let chosen = ["algorithm", "size", "seed"].map(|key| planned(&plan, key));
        assert_eq!(chosen.concat().join(" "), pinned, "{flags}");
    }
}

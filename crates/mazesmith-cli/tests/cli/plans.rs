//! Books from plans, by ages, and for a class.

use crate::common::Folder;

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/books");
const FISH: &[u8] = include_bytes!("../data/fish.png");

/// The text of each page.
pub fn pages(folder: &Folder, file: &str) -> Vec<String> {
    let text = folder.text(&format!("pdftotext -layout {file} -"));
    let words = |page: &str| page.split_whitespace().collect::<Vec<_>>().join(" ");
    text.split_terminator('\u{c}').map(words).collect()
}

/// The command that makes each puzzle of a plan again.
pub fn commands(folder: &Folder, plan: &str) -> Vec<String> {
    let plan = String::from_utf8(folder.read(plan)).unwrap();
    let of_look = [
        "story",
        "caption",
        "name",
        "stars",
        "walls",
        "fill",
        "start-icon",
        "goal-icon",
        "letters",
    ];
    let flag = |line: &str| match line.split_once(" = ")? {
        (name, _) if of_look.contains(&name) => None,
        (name, "true") => Some(format!(" --{name}")),
        (name, value) => Some(format!(" --{name} {value}")),
    };
    let command = |table: &str| {
        let own_lines = table.lines().take_while(|line| !line.starts_with("[["));
        format!("mazesmith generate{}", String::from_iter(own_lines.filter_map(flag)))
    };
    plan.split("[[puzzle]]").skip(1).map(command).collect()
}

/// What `analyze` says of each.
fn analyses(folder: &Folder, plan: &str) -> Vec<serde_json::Value> {
    let analyze = |command| folder.json(&format!("{command} -f json | mazesmith analyze - --json"));
    commands(folder, plan).into_iter().map(analyze).collect()
}

#[test]
fn any_books_plan_prints_the_same_book_from_another_folder() {
    let folder = Folder::new();
    folder.write("fish.png", FISH);
    folder.write("class.txt", "Ana\nÉmile\n");
    folder.bytes("mkdir plans elsewhere");
    for flags in [
        "--count 4 --grid square,polar --title 'A \"b\" \\c' --label start=Go --binding 5mm",
        "--count 3 --levels 1-2 --mask fish.png --shape heart --mask-text=-A --grid square",
        "--count 4 --ages 4-6 --language de --goal-icon fish.png --copyright $'a\\nb'",
        "--count 12 --size 6 --press kdp --paper 6x9in --answers next --braid 0.5",
        "--names class.txt",
        "--letters CAT --letters 1-9",
        "--quiz add:10 --ages 5 --count 2",
    ] {
        folder.bytes(&format!("mazesmith book {flags} --seed 1 -o a.pdf --save-plan plans/a.toml"));
        folder.bytes("cd elsewhere && mazesmith book ../plans/a.toml -o ../b.pdf");
        assert!(folder.read("a.pdf") == folder.read("b.pdf"), "{flags}");
    }
}

#[test]
fn changing_one_puzzle_leaves_the_other_pages_as_they_were() {
    let folder = Folder::new();
    folder.bytes("mazesmith book --ages 5 --count 3 --seed 1 -o a.pdf --save-plan a.toml");
    let plan = String::from_utf8(folder.read("a.toml")).unwrap();
    let mut tables: Vec<_> = plan.split("[[puzzle]]").collect();
    tables[2] = "\nshape = 'cat'\nsize = 8\nseed = 5\n";
    folder.write("b.toml", tables.join("[[puzzle]]"));
    folder.bytes("mazesmith book b.toml -o b.pdf");
    let look = |file, page| folder.bytes(&format!("pdftoppm -r 20 -f {page} -l {page} {file}"));
    let changed = (1..=7).filter(|&page| look("a.pdf", page) != look("b.pdf", page));
    // Four pages come before the first puzzle.
    assert_eq!(Vec::from_iter(changed), [6]);
}

#[test]
fn a_plan_is_saved_onto_itself_only_when_puzzles_are_replaced() {
    let folder = Folder::new();
    let plan = "[[puzzle]]\nsize = 5\nseed = 1\nwalls = 'round'\n";
    folder.write("a.toml", plan);
    let book = "mazesmith book a.toml -o a.pdf";
    folder.refuses(&format!("{book} --save-plan ./a.toml"), "choose another name");
    folder.refuses(&format!("{book} --replace 1 --cover a.toml --save-plan b.toml"), "destroy it");
    folder.refuses(&format!("{book} --replace 1 --press kdp --save-plan a.toml"), "24 pages");
    assert_eq!((folder.names(), folder.read("a.toml")), (vec!["a.toml".into()], plan.into()));
    folder.bytes(&format!("{book} --save-plan b.toml"));
    folder.bytes(&format!("{book} --replace 1 --walls sketch --save-plan a.toml"));
    folder.bytes("mazesmith book a.toml -o b.pdf && cmp a.pdf b.pdf");
}

#[test]
fn a_plan_places_its_chapters_words_and_answers() {
    let folder = Folder::new();
    let plan = "\u{feff}version = 1|title = 'T'|copyright = 'Mine'|answers = 'chapters'|\
        Blank_Backs = true|[[page]]|title = 'How'|text = 'Go.'|[[chapter]]|title = 'One'|\
        [[puzzle]]|size = [5, 4]|seed = 1|caption = 'Easy'|[[chapter]]|title = 'Two'|\
        [[puzzle]]|seed = 18446744073709551615|[[page]]|text = 'Bye'|";
    let plan = plan.replace('|', "\r\n");
    folder.write("a.toml", plan);
    folder.bytes("mazesmith book a.toml -o a.pdf");
    let expected = [
        "T",
        "Mine",
        "How Go.",
        "",
        "One",
        "",
        "Maze 1 Easy",
        "",
        "Answers Maze 1",
        "",
        "Two",
        "",
        "Maze 2",
        "",
        "Answers Maze 2",
        "Bye",
    ];
    let pages = pages(&folder, "a.pdf");
    assert_eq!(pages.len(), expected.len(), "{pages:?}");
    for (page, start) in pages.iter().zip(expected) {
        assert!(page.starts_with(start) && page.is_empty() == start.is_empty(), "{pages:?}");
    }
}

#[test]
fn a_mistake_in_a_plan_is_named_with_its_line() {
    let folder = Folder::new();
    for (third_line, cause) in [
        ("sieze = 4", "line 3: 'sieze' is not a puzzle option (did you mean 'size'?)"),
        ("size = 'big'", "line 3: "),
        ("size = ", "line 3: "),
        ("shape = 'kat'", "line 3: unknown shape 'kat'"),
        ("mask = 'lost.png'", "line 3: cannot read lost.png"),
        ("stars = 9", "line 3: 'stars' must be"),
        ("letters = '1-500'", "line 3: 'letters' has 500"),
        ("caption = '\u{378}'", "line 3: "),
        ("grid = 'hex'\nweave = 0.5", "line "),
        ("[[puzle]]", "line 3: 'puzle' is not a plan option"),
    ] {
        folder.write("a.toml", format!("[[puzzle]]\nseed = 1\n{third_line}\n"));
        folder.refuses("mazesmith book a.toml -o a.pdf", &format!("a.toml, {cause}"));
    }
    folder.write("a.toml", "Name,Age\nAda,7");
    folder.refuses("mazesmith book a.toml -o a.pdf", "is not a plan; for a list, use --names");
    folder.write("a.toml", "version = 3\n[[puzzle]]");
    folder.refuses("mazesmith book a.toml -o a.pdf", "line 1: this Mazesmith reads plans of");
    folder.refuses("mazesmith book a.toml --count 3 -o a.pdf", "--count cannot be used with one");
    assert_eq!(folder.names(), ["a.toml"]);
}

#[test]
fn a_book_by_ages_starts_small_rises_in_effort_and_always_offers_a_choice() {
    let folder = Folder::new();
    folder.bytes("mazesmith book --ages 4-8 --count 12 --seed 3 -o a.pdf --save-plan a.toml");
    let reports = analyses(&folder, "a.toml");
    let effort = |report: &serde_json::Value| report["effort"].as_f64().unwrap();
    assert!(reports.chunks(3).is_sorted_by_key(|run| run.iter().map(effort).sum::<f64>()));
    assert!(reports.iter().all(|report| report["difficulty"].as_f64() > Some(0.0)));
    let cells = |number: usize| reports[number]["places"].as_u64().unwrap();
    assert!(cells(0) <= 25 && cells(11) >= 90, "{} {}", cells(0), cells(11));
    let pages = pages(&folder, "a.pdf");
    assert!(pages.iter().all(|page| !page.contains("mazesmith")));
    assert_eq!(folder.text("grep -c '^story = ' a.toml").trim(), "12");
}

#[test]
fn a_class_list_gives_the_same_pupils_however_it_was_saved() {
    let folder = Folder::new();
    let utf16 = "\u{feff}Ana\nLiv\nAna\nЮля\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let lists = [
        "Ana\nLiv\nAna\nЮля",
        "\u{feff}Class 2b\r\n\r\n1. Ana\r\n2. Liv\r\n\r\n3. Ana\r\n4. Юля\r\n",
        "Mrs Roe;;\nID;Last name;First Name\n1;;Ana\n2;;\"Liv\"\n;;\n3;;Ana\n4;;Юля\n",
        "Student ID,NAME,Parent name\n7,Ana,X\n8,Liv,Y\n9,Ana,Z\n10,Юля,W\n",
        "1\tAna\ta@b.c\n2\tLiv\tl@b.c\n3\tAna\tn@b.c\n4\tЮля\tu@b.c\n",
        "Ana, Liv, Ana, Юля",
    ];
    let mut plans = Vec::new();
    for list in lists.map(|list| list.as_bytes().to_vec()).into_iter().chain([utf16]) {
        folder.write("list", list);
        let flags = "--ages 5 --seed 1 --answers-file key.pdf --save-plan - -o a.pdf";
        plans.push(folder.text(&format!("mazesmith book --names list {flags}")));
        assert_eq!(plans.last(), plans.first(), "list {}", plans.len());
    }
    let sheets = pages(&folder, "a.pdf");
    assert_eq!(sheets.len(), 4);
    for (sheet, name) in sheets.iter().zip(["Ana", "Liv", "Ana", "Юля"]) {
        assert!(sheet.starts_with(&format!("Name Date {name}")), "{sheet}");
    }
    assert_eq!(pages(&folder, "key.pdf").len(), 1);
    folder.write("a.toml", &plans[0]);
    let reports = analyses(&folder, "a.toml");
    assert_ne!(reports[0]["digest"], reports[2]["digest"]);
}

#[test]
fn a_long_name_turns_every_page_and_a_doubtful_list_says_so() {
    let folder = Folder::new();
    folder.write("list", "Roe, J\nPoe, Alexandra\n");
    folder.exits(0, "mazesmith book --names list -o a.pdf", "taken as Family, Given");
    let sizes = folder.text("pdfinfo -f 1 -l 2 a.pdf | grep ' size: .*pts'");
    let are_turned: Vec<_> = sizes.lines().map(|line| line.contains("841.89 x")).collect();
    assert_eq!(are_turned, [true, true]);
    assert!(pages(&folder, "a.pdf")[1].contains("Alexandra Poe"));
    folder.write("list", "Name,Parent\nAna,X\n,Yvonne\n");
    folder.refuses("mazesmith book --names list -o a.pdf", "line 3 has no name in column 1");
    folder.write("list", "Ana\nB\u{378}\n");
    folder.refuses("mazesmith book --names list -o a.pdf", "this name cannot be set: B");
}

#[test]
fn a_printed_command_remakes_its_puzzle_whatever_its_words() {
    let folder = Folder::new();
    folder.write("鱼.png", FISH);
    let outlines = "--mask-text=-A --mask-text $'A\\nB' --mask 鱼.png --shape star --grid square";
    let book = format!("mazesmith book --count 4 --levels 2 {outlines} --seed 1");
    folder.bytes(&format!("{book} --commands -o a.pdf --save-plan a.toml"));
    let digest = |page: &String| {
        let command = &page[page.find("mazesmith generate").unwrap()..];
        let command = command.split(" The Maze Book").next().unwrap();
        let command = command.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        folder.json(&format!("{command} -f json"))["digest"].clone()
    };
    let printed: Vec<_> = pages(&folder, "a.pdf")[2..6].iter().map(digest).collect();
    folder.bytes(r#"sed -i 's/"A\\nB"/$'"'"'A\\nB'"'"'/; s/ = "-A"/ = -A/' a.toml"#);
    let planned = analyses(&folder, "a.toml").into_iter().map(|report| report["digest"].clone());
    assert_eq!(printed, Vec::from_iter(planned));
    folder.bytes(&format!("{book} --no-commands -o a.pdf"));
    assert!(pages(&folder, "a.pdf").iter().all(|page| !page.contains("mazesmith")));
}

#[test]
fn a_book_names_none_of_its_authors_files_and_no_hidden_word() {
    let folder = Folder::new();
    folder.write("secret.png", FISH);
    let plan = "commands = true\n[[puzzle]]\nreveal = 'secret.png'\nsize = 24\nseed = 1\n\
        [[puzzle]]\nletters = 'secret'\nseed = 1";
    folder.write("old.toml", plan);
    for (flags, commands) in [
        ("--reveal secret.png --plain --count 2 --size 24 --seed 1", 1),
        ("--mask secret.png --goal-icon secret.png --count 1 --levels 2 --seed 1", 0),
        ("old.toml", 1),
    ] {
        folder.bytes(&format!("mazesmith book {flags} -o a.pdf --save-plan a.toml"));
        folder.bytes("mazesmith book a.toml -o b.pdf");
        assert!(folder.read("a.pdf") == folder.read("b.pdf"), "{flags}");
        let text = folder.text("pdftotext -layout a.pdf -; pdfinfo a.pdf; pdfinfo -meta a.pdf");
        let (puzzles, rest) = text.split_once("Answers").unwrap();
        // Only the heading of its answer gives a hidden word.
        let rest = rest.replacen("Maze 2 · secret", "", 1);
        assert!(!puzzles.contains("secret") && !rest.contains("secret"), "{flags}: {text}");
        assert_eq!(text.matches("mazesmith generate").count(), commands, "{flags}");
    }
}

#[test]
fn grids_are_taken_in_turn() {
    let folder = Folder::new();
    let plan = "mazesmith book --count 12 --levels 2 --grid square,polar --seed 1 -o a.pdf";
    let plan = folder.text(&format!("{plan} --save-plan -"));
    let are_round: Vec<_> =
        plan.split("[[puzzle]]").skip(1).map(|one| one.contains("polar")).collect();
    assert!(are_round.len() == 12 && are_round.windows(2).all(|two| two[0] != two[1]));
}

#[test]
fn the_example_plans_print_without_a_warning() {
    for (name, last) in [("ages-4-to-8", "Maze 12"), ("adults", "Maze 10"), ("class", "Zoë")] {
        let folder = Folder::new();
        let output = folder.run(&format!("mazesmith book {EXAMPLES}/{name}.toml -o a.pdf"));
        let told = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success() && !told.contains("warning"), "{name}: {told}");
        assert!(pages(&folder, "a.pdf").iter().any(|page| page.contains(last)), "{name}");
    }
}

#[test]
fn the_manuals_plan_prints() {
    let manual = include_str!("../../../../docs/books.md");
    let plan = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let folder = Folder::new();
    folder.write("plan.toml", plan);
    folder.text("mkdir pictures");
    folder.write("pictures/bone.png", FISH);
    folder.text("mazesmith book plan.toml -o book.pdf");
    let text = pages(&folder, "book.pdf").join("\n");
    for words in ["Rainy Day Mazes", "How to play", "Animals", "Help the dog find the bone"] {
        assert!(text.contains(words), "{words}: {text}");
    }
}

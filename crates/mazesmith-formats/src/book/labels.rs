//! The few words in a book.

use mazesmith::Named;

use crate::support::error::{Result, refuse};
use crate::support::mentions::LABEL;

/// A longer line could not be set on a page.
const LONGEST: usize = 200;
/// Each language's code, and its words in the order of [`Word`].
const LANGUAGES: [(&str, [&str; 5]); 13] = [
    ("en", ["The Maze Book", "Maze", "Start", "Finish", "Answers"]),
    ("de", ["Das Labyrinth-Buch", "Labyrinth", "Start", "Ziel", "Lösungen"]),
    ("el", ["Λαβύρινθοι", "Λαβύρινθος", "Αρχή", "Τέλος", "Λύσεις"]),
    ("es", ["El libro de los laberintos", "Laberinto", "Inicio", "Meta", "Soluciones"]),
    ("fr", ["Le livre des labyrinthes", "Labyrinthe", "Départ", "Arrivée", "Solutions"]),
    ("it", ["Il libro dei labirinti", "Labirinto", "Partenza", "Arrivo", "Soluzioni"]),
    ("ja", ["迷路の本", "迷路", "スタート", "ゴール", "答え"]),
    ("nl", ["Het doolhofboek", "Doolhof", "Start", "Einde", "Oplossingen"]),
    ("pl", ["Księga labiryntów", "Labirynt", "Start", "Meta", "Rozwiązania"]),
    ("pt", ["O livro dos labirintos", "Labirinto", "Início", "Chegada", "Soluções"]),
    ("ru", ["Книга лабиринтов", "Лабиринт", "Старт", "Финиш", "Ответы"]),
    ("uk", ["Книга лабіринтів", "Лабіринт", "Старт", "Фініш", "Відповіді"]),
    ("zh", ["迷宫书", "迷宫", "起点", "终点", "答案"]),
];

mazesmith::named_enum! {
    /// One of the few words that a book prints.
    Word, "label" {
        Title = "title": "The book's title",
        Puzzle = "puzzle": "Before each puzzle's number",
        Start = "start": "Beside the way in",
        Finish = "finish": "Beside the way out",
        Answers = "answers": "Over the answers",
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Labels {
    /// A code such as `de` or `pt-BR`. Without one, the labels are English.
    pub language: Option<String>,
    own: [Option<String>; 5],
}

/// The text as one line, with single spaces.
pub(super) fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn check_length(name: &str, text: &str) -> Result<()> {
    if text.chars().count() > LONGEST {
        refuse!("the {name} is over the limit of {LONGEST} characters");
    }
    Ok(())
}

/// Takes `KEY=TEXT`.
pub(super) fn parse_label(setting: &str) -> Result<(Word, &str)> {
    let label = setting.split_once('=').and_then(|(key, text)| Some((key.parse().ok()?, text)));
    let Some(label) = label else {
        refuse!("'{setting}' is not a label; write KEY=TEXT, with one of {}", Word::list(|_| true))
    };
    Ok(label)
}

impl Labels {
    /// The language's words, if it is a known one.
    fn translations(&self) -> Option<[&'static str; 5]> {
        let wanted = self.language.as_deref().unwrap_or("en").trim().split(['-', '_']).next()?;
        let language = LANGUAGES.iter().find(|(code, _)| code.eq_ignore_ascii_case(wanted));
        language.map(|&(_, words)| words)
    }

    pub fn check(&self) -> Result<()> {
        if let (Some(code), None) = (&self.language, self.translations()) {
            refuse!(
                "there are no labels in '{code}'; choose from {}, or give your own with {LABEL}",
                LANGUAGES.map(|(code, _)| code).join(", ")
            );
        }
        Word::ALL.iter().try_for_each(|&word| check_length(word.name(), self.get(word)))
    }

    pub fn set(&mut self, word: Word, text: &str) {
        self.own[word as usize] = Some(one_line(text));
    }

    pub fn get(&self, word: Word) -> &str {
        let translated = || self.translations().unwrap_or_default()[word as usize];
        self.own[word as usize].as_deref().unwrap_or_else(|| translated())
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        Word::ALL.iter().map(|&word| self.get(word))
    }
}

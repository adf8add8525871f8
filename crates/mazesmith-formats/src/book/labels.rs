//! The few words in a book.

use crate::Result;
use crate::error::refuse;

const KEYS: [&str; 5] = ["title", "puzzle", "start", "finish", "answers"];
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

#[derive(Clone, Copy)]
pub(super) enum Word {
    Title,
    Puzzle,
    Start,
    Finish,
    Answers,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Labels {
    language: usize,
    own: [Option<String>; 5],
}

/// One line, of a length that can be set on a page.
pub(super) fn one_line(name: &str, text: &str) -> Result<String> {
    const LONGEST: usize = 200;
    if text.chars().count() > LONGEST {
        refuse!("the {name} is over the limit of {LONGEST} characters");
    }
    Ok(text.split_whitespace().collect::<Vec<_>>().join(" "))
}

impl Labels {
    /// Takes a code such as `de` or `pt-BR`.
    pub fn set_language(&mut self, code: &str) -> Result<()> {
        let wanted = code.trim().split(['-', '_']).next().unwrap_or_default();
        let Some(language) =
            LANGUAGES.iter().position(|language| language.0.eq_ignore_ascii_case(wanted))
        else {
            refuse!(
                "there are no labels in '{code}'; choose from {}, or give your own with --label",
                LANGUAGES.map(|language| language.0).join(", ")
            )
        };
        self.language = language;
        Ok(())
    }

    /// Takes `KEY=TEXT`.
    pub fn set(&mut self, setting: &str) -> Result<()> {
        let known = |(key, text): (&str, _)| {
            Some((KEYS.iter().position(|known| known.eq_ignore_ascii_case(key.trim()))?, text))
        };
        let Some((word, text)) = setting.split_once('=').and_then(known) else {
            refuse!("'{setting}' is not a label; write KEY=TEXT, with one of {}", KEYS.join(", "))
        };
        self.own[word] = Some(one_line(KEYS[word], text)?);
        Ok(())
    }

    pub fn get(&self, word: Word) -> &str {
        self.own[word as usize].as_deref().unwrap_or(LANGUAGES[self.language].1[word as usize])
    }

    pub fn all(&self) -> [&str; 5] {
        [Word::Title, Word::Puzzle, Word::Start, Word::Finish, Word::Answers]
            .map(|word| self.get(word))
    }
}

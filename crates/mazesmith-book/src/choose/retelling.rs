//! The words that a plan holds as text, though a book chose them. They follow a change of language.

use mazesmith_draw::style::options::{GOAL_ICON, START_ICON};

use super::first_edition;
use crate::Book;
use crate::contents::Puzzle;
use crate::words::labels::{Labels, Word};

fn labels_in(language: Option<&str>) -> Labels {
    let mut labels = Labels::default();
    labels.language = language.map(String::from);
    labels
}

impl Book {
    /// The ages, as they are typed, if a subtitle is the one that the first release wrote for them
    /// in this language. It used the plural for a single age too.
    #[doc(hidden)]
    pub fn ages_in_subtitle(subtitle: &str, language: Option<&str>) -> Option<String> {
        let range = subtitle.strip_prefix(labels_in(language).several_ages())?.strip_prefix(' ')?;
        let ages = range.replace('–', "-");
        let mut book = Self::new(Default::default());
        book.set(crate::options::AGES.name, &ages).ok()?;
        (book.usual_subtitle()?.rsplit(' ').next() == Some(range)).then_some(ages)
    }

    /// The ages of a book for children, as they are printed.
    fn usual_subtitle(&self) -> Option<String> {
        let ages = self.ages.as_ref().filter(|ages| super::themes::is_child(*ages.start()))?;
        Some(self.labels.ages(ages))
    }

    /// Gives a book for children its ages as a subtitle, unless it has its own.
    #[doc(hidden)]
    #[must_use]
    pub fn with_usual_subtitle(self) -> Self {
        Self { subtitle: self.subtitle.clone().or(self.usual_subtitle()), ..self }
    }

    /// Puts the caption of a plan's puzzle into the book's language, if a book chose it. `language`
    /// is the plan's own. An author's caption stays as it is.
    #[doc(hidden)]
    pub fn retell(&self, puzzle: &mut Puzzle, language: Option<&str>) {
        let stored = labels_in(language);
        let Some(caption) = puzzle.caption.as_deref() else {
            let own = self.labels.own(Word::Caption).filter(|_| puzzle.story.is_some());
            puzzle.caption = own.map(String::from);
            return;
        };
        let usual = labels_in(self.labels.language.as_deref());
        if usual.get(Word::Caption) == stored.get(Word::Caption) {
            return;
        }
        let order = |labels: &Labels| {
            Some(format!("{} {}", labels.get(Word::Order), puzzle.style.letters.as_ref()?))
        };
        let [start, goal] = [START_ICON, GOAL_ICON].map(|option| {
            let given = puzzle.style_settings.iter().find(|setting| setting.0 == option);
            given.map_or("", |setting| &setting.1)
        });
        if caption == stored.get(Word::Caption) {
            puzzle.caption = Some(self.labels.get(Word::Caption).into());
        } else if Some(caption) == order(&stored).as_deref() {
            puzzle.caption = order(&self.labels);
        } else if caption == first_edition::caption(start, goal)
            && let Some(story) = first_edition::story(start, goal)
        {
            (puzzle.story, puzzle.caption) = (Some(story), None);
        }
    }
}

//! What a maze asks at its forks: sums, or a user's own questions.
//!
//! Every number and every random choice here decides which maze a recipe gives.

mod cards;
mod limits;
mod room;
mod sums;

use std::fmt;
use std::str::FromStr;

pub use self::cards::Card;
use self::cards::Cards;
use self::sums::Sums;
use crate::refuse;
use crate::support::error::{Error, Result};
use crate::support::random::Rng;

/// A fork offers at most this many wrong answers. With more, a small maze has only stubs.
const MOST_WRONG_ANSWERS: usize = 2;

/// The questions for a maze's forks.
///
/// ```
/// use mazesmith::{Card, Quiz, Recipe};
///
/// let maze = Recipe::default().with_quiz("times:7".parse()?).generate()?;
/// assert_eq!(maze.rules().questions.len(), 12);
///
/// let own = Quiz::from_cards([Card::new("dog", "chien"), Card::new("a cat", "un chat")])?;
/// assert_eq!(own.to_string(), "own:dog:chien,a_cat:un_chat");
/// # Ok::<(), mazesmith::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quiz(Source);

#[derive(Debug, Clone, PartialEq, Eq)]
enum Source {
    Sums(Sums),
    Own(Cards),
}

impl Quiz {
    /// A quiz that asks every one of these, in this order.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if there are none or too many, a text is empty or too long, or one has
    /// no wrong answer.
    pub fn from_cards(cards: impl IntoIterator<Item = Card>) -> Result<Self> {
        Ok(Self(Source::Own(Cards::new(cards)?)))
    }

    /// The user's own questions. Sums have none.
    pub fn cards(&self) -> &[Card] {
        match &self.0 {
            Source::Sums(_) => &[],
            Source::Own(cards) => cards.all(),
        }
    }

    /// What its sums practise, such as "The 7 times table".
    pub fn topic(&self) -> Option<String> {
        match &self.0 {
            Source::Sums(sums) => Some(sums.topic()),
            Source::Own(_) => None,
        }
    }

    /// Whether this starts as a quiz's text does, and so is no file's name.
    pub fn is_text(text: &str) -> bool {
        text.starts_with(cards::PREFIX)
            || text.split_once(':').is_some_and(|(name, _)| sums::is_operation(name))
    }

    /// How many forks a maze of this many cells should have.
    pub(crate) fn forks_wanted(&self, cells: usize) -> usize {
        /// A question takes about four cells of the route, and twice as many beside it.
        const CELLS_EACH: usize = 11;
        match &self.0 {
            Source::Sums(sums) => sums.count().min(cells.isqrt()).min(cells / CELLS_EACH).max(1),
            Source::Own(cards) => cards.all().len(),
        }
    }

    /// How many wrong answers every question can offer.
    pub(crate) fn most_wrong_answers(&self) -> usize {
        match &self.0 {
            Source::Sums(_) => MOST_WRONG_ANSWERS,
            Source::Own(cards) => cards.fewest_wrong_answers().min(MOST_WRONG_ANSWERS),
        }
    }

    /// This many questions, each with its wrong answers in the order in which to use them. None
    /// repeats until all have been asked.
    pub(crate) fn deal(&self, count: usize, rng: &mut Rng) -> Vec<Card> {
        match &self.0 {
            Source::Sums(sums) => sums.deal(count, rng),
            Source::Own(cards) => cards.deal(count, rng),
        }
    }
}

/// Parses `times:7`, `times:2-5`, `divide:2,5,10`, `add:20`, `subtract:20`, or what `Display`
/// writes.
impl FromStr for Quiz {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(list) = text.strip_prefix(cards::PREFIX) {
            return Ok(Self(Source::Own(list.parse()?)));
        }
        if !Self::is_text(text) {
            refuse!(
                "'{text:.40}' is not a quiz; write times:7, times:2-5, divide:7, add:20 or \
                 subtract:20, or give a file of questions and answers"
            );
        }
        Ok(Self(Source::Sums(text.parse()?)))
    }
}

/// One word, with nothing in it that a shell would change.
impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Source::Sums(sums) => sums.fmt(f),
            Source::Own(cards) => write!(f, "{}{cards}", cards::PREFIX),
        }
    }
}

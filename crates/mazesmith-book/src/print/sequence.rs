//! The order of a book's pages.

use std::ops::Range;

use crate::contents::Insert;
use crate::{Book, Extra};

mazesmith::named_enum! {
    /// Where a book's answers go.
    #[derive(Default)]
    Answers, "place for answers" {
        #[default]
        End = "end": "After the last puzzle",
        Chapters = "chapters": "At the end of each chapter",
        Next = "next": "On the page after their puzzles",
        None = "none": "Nowhere",
    }
}

pub(crate) enum PageKind<'a> {
    Title,
    Copyright,
    Blank,
    Extra(Extra),
    Words(&'a Insert),
    Puzzles(Range<usize>),
    Answers(Range<usize>),
}

fn in_pages(puzzles: Range<usize>, each: usize) -> impl Iterator<Item = Range<usize>> {
    puzzles.clone().step_by(each).map(move |first| first..puzzles.end.min(first + each))
}

/// Makes the next page a right-hand one.
fn to_the_right(pages: &mut Vec<PageKind>) {
    if pages.len() % 2 == 1 {
        pages.push(PageKind::Blank);
    }
}

impl Book {
    #[doc(hidden)]
    pub fn prints_title_page(&self) -> bool {
        self.has_title_page && !self.are_worksheets
    }

    #[doc(hidden)]
    pub fn prints_answers(&self) -> bool {
        self.answers != Answers::None
    }

    /// By default a page has 2x2 or 3x3 answers, and an answer is never larger than a puzzle.
    pub(crate) fn answers_per_page(&self) -> usize {
        let usual = match self.answers {
            Answers::Next => 1,
            _ if self.per_page > 4 => 9,
            _ => 4,
        };
        self.answers_per_page.unwrap_or(usual.max(self.per_page))
    }

    pub(crate) fn answer_pages<'a>(
        &self,
        puzzles: Range<usize>,
    ) -> impl Iterator<Item = PageKind<'a>> {
        in_pages(puzzles, self.answers_per_page()).map(PageKind::Answers)
    }

    fn add_puzzles(&self, pages: &mut Vec<PageKind>, puzzles: Range<usize>) {
        for page in in_pages(puzzles, self.per_page) {
            let opens_the_book = page.start == 0 && self.extras.is_some() && !self.are_worksheets;
            if self.has_blank_backs || opens_the_book {
                to_the_right(pages);
            }
            pages.push(PageKind::Puzzles(page.clone()));
            if self.has_blank_backs {
                pages.push(PageKind::Blank);
            }
            if self.answers == Answers::Next {
                pages.extend(self.answer_pages(page));
            }
        }
    }

    /// Adds an extra page, if the book has it. One to write on is a right-hand page, so that a
    /// certificate can be cut out.
    fn add_extra(&self, pages: &mut Vec<PageKind>, extra: Extra) {
        if self.extras.iter().flatten().any(|&wanted| wanted == extra) {
            if extra != Extra::HowToPlay && !self.are_worksheets {
                to_the_right(pages);
            }
            pages.push(PageKind::Extra(extra));
        }
    }

    /// Every page of a book of `count` puzzles. Words after the last follow the answers.
    pub(crate) fn sequence<'a>(&self, count: usize, inserts: &'a [Insert]) -> Vec<PageKind<'a>> {
        let mut pages = Vec::new();
        pages.extend(self.prints_title_page().then_some(PageKind::Title));
        pages.extend(self.copyright.as_ref().map(|_| PageKind::Copyright));
        self.add_extra(&mut pages, Extra::BelongsTo);
        self.add_extra(&mut pages, Extra::HowToPlay);
        let mut placed = 0;
        let mut answered = 0;
        for insert in inserts.iter().map(Some).chain([None]) {
            let place = insert.map_or(count, |insert| insert.place);
            self.add_puzzles(&mut pages, placed..place);
            placed = place;
            let is_chapter = insert.is_some_and(|insert| insert.is_chapter);
            let are_answers_due = match self.answers {
                Answers::End => place == count,
                Answers::Chapters => place == count || is_chapter,
                Answers::Next | Answers::None => false,
            };
            if are_answers_due {
                pages.extend(self.answer_pages(answered..place));
                answered = place;
            }
            if is_chapter {
                to_the_right(&mut pages);
            }
            pages.extend(insert.map(PageKind::Words));
        }
        self.add_extra(&mut pages, Extra::Certificate);
        // A printed book has an even number of pages.
        if self.press.is_some() {
            to_the_right(&mut pages);
        }
        pages
    }
}

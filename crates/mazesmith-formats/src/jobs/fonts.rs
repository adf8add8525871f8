//! The fonts of a request: the user's, the bundled one, and then the machine's.

use mazesmith::options::Mention;

use super::options::{FONT, MASK_TEXT};
use super::{Context, Level, Request};
use crate::draw::installed;
use crate::support::mentions::LETTERS;
use crate::{Font, Result};

impl Context<'_> {
    /// The fonts that were given, with those of the machine's that `texts` need beyond them.
    pub(super) fn font<'t>(
        &self,
        request: &Request,
        texts: impl IntoIterator<Item = &'t str>,
    ) -> Result<Font> {
        let read = |file| self.parse(file, |bytes| Font::from_bytes(bytes.into()));
        let given = request.values(FONT.name).map(read).collect::<Result<Vec<_>>>()?;
        let mut font = given.into_iter().reduce(Font::with_fallback).unwrap_or_default();
        if !self.host.has_disk() {
            return Ok(font);
        }
        let option = Mention::of(FONT.name);
        for line in texts.into_iter().flat_map(str::lines) {
            for used in installed::complete(&mut font, line)? {
                let advice = format!("give it with {option} to get the same elsewhere");
                self.tell(Level::Note, format_args!("using this machine's font {used}; {advice}"));
            }
        }
        Ok(font)
    }

    pub(super) fn warn_of_idle_font(&self, request: &Request) {
        let words = Mention::of(MASK_TEXT.name);
        if !request.has(words.name) && !request.has(LETTERS.name) {
            self.pass_over(request, [FONT.name], &format!("without {words} or {LETTERS}"));
        }
    }
}

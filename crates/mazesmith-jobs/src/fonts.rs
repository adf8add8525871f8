//! The fonts of a request: the user's, the bundled one, and then the machine's.

use mazesmith::options::QUIZ;
use mazesmith::{Result, message};
use mazesmith_draw::style::options::{LETTERS, TITLE};
use mazesmith_draw::text::font::{FONT, Font};
use mazesmith_draw::text::installed;

use super::options::MASK_TEXT;
use super::{Context, Level, Request, Value};

/// Stands for the bundled font among the files, so that some of them can come after it.
pub(crate) const BUILT_IN: &str = "built-in";

impl Context<'_> {
    pub(crate) fn read_font(&self, file: &Value) -> Result<Font> {
        if file.text() == Some(BUILT_IN) {
            return Ok(Font::default());
        }
        let font = self.parse(file, |bytes| Font::from_bytes(bytes.into()));
        font.map_err(|error| error.caused_by(FONT))
    }

    /// The fonts that were given, plus any installed fonts that `texts` need.
    pub(crate) fn font<'t>(
        &self,
        request: &Request,
        texts: impl IntoIterator<Item = &'t str>,
    ) -> Result<Font> {
        let given = request.values(FONT).map(|file| self.read_font(file));
        let given = given.collect::<Result<Vec<_>>>()?;
        self.completed(given.into_iter().reduce(Font::with_fallback).unwrap_or_default(), texts)
    }

    /// A font, plus any installed fonts that `texts` need.
    pub(crate) fn completed<'t>(
        &self,
        mut font: Font,
        texts: impl IntoIterator<Item = &'t str>,
    ) -> Result<Font> {
        if !self.host.has_disk() {
            return Ok(font);
        }
        for line in texts.into_iter().flat_map(str::lines) {
            for used in installed::complete(&mut font, line)? {
                let advice = message!("give it with {FONT} to get the same elsewhere");
                self.tell(Level::Note, message!("using this machine's font {used}; {advice}"));
            }
        }
        Ok(font)
    }

    pub(crate) fn warn_of_idle_font(&self, request: &Request) {
        if ![MASK_TEXT, LETTERS, TITLE, QUIZ].into_iter().any(|option| request.has(option)) {
            self.warn_unused(
                request,
                [FONT],
                message!("without {MASK_TEXT}, {LETTERS}, {TITLE} or {QUIZ}"),
            );
        }
    }
}

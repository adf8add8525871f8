//! Outlines from pictures and words, and files to download.

use mazesmith::Mask;
use mazesmith_formats::{Book, Font, Format, Outline};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::options::Options;

/// Many servers refuse an address of over 8 KB, so a fine mask is made coarser until a link can hold it.
fn short_enough(mut mask: Mask) -> Result<Mask> {
    while mask.to_string().len() > 6000 && mask.width().min(mask.height()) > 100 {
        mask =
            Mask::from_fn(mask.width() / 2, mask.height() / 2, |x, y| mask.contains(2 * x, 2 * y))?;
    }
    Ok(mask)
}

/// The options that give a maze this outline as its `role`, `mask` or `reveal`. `file` is a picture or a
/// text mask, or the font of `words` if there are any.
#[wasm_bindgen]
pub fn outline(
    options: &str,
    role: &str,
    file: Vec<u8>,
    words: &str,
    invert: bool,
) -> Result<String> {
    let outline = match words {
        "" => Outline::read(&file)?,
        _ => Outline::from_words(words, &Font::from_bytes(file)?)?,
    };
    let (outline, base) =
        (if invert { outline.inverted() } else { outline }, Options::parse(options)?.base()?);
    let mut recipe = if role == "reveal" { outline.reveal(base) } else { outline.apply(base) }?;
    recipe.set(role, &short_enough(outline.to_mask()?)?.to_string())?;
    let added =
        recipe.options().into_iter().filter(|option| [role, "size", "areas"].contains(&option.0));
    Ok(serde_json::to_string(&added.collect::<Vec<_>>())?)
}

/// The maze as a file called `maze`, or with `tileset` the picture that goes beside a Tiled map.
#[wasm_bindgen]
pub fn write(options: &str, format: &str) -> Result<Vec<u8>> {
    let mut options = Options::parse(options)?;
    if ["tmx", "tileset", "json"].contains(&format) {
        options = options.without(&["heatmap"]).without(if format == "json" {
            &[]
        } else {
            &["solution"]
        });
    }
    let (style, mut bytes) = (options.style()?, Vec::new());
    match format {
        "tileset" => {
            bytes.extend(Format::Tmx.companion(&style)?.into_iter().flat_map(|file| file.1))
        }
        _ => format.parse::<Format>()?.write(&options.recipe()?.generate()?, &style, &mut bytes)?,
    }
    Ok(bytes)
}

/// A book of mazes like this one, at the book's own sizes and levels. `font` may be empty.
#[wasm_bindgen]
pub fn book(options: &str, settings: &str, font: Vec<u8>) -> Result<Vec<u8>> {
    let options = Options::parse(options)?.without(&["size", "tiles", "difficulty", "index"]);
    let mut book = Book::new(options.base()?);
    if !font.is_empty() {
        book = book.with_font(Font::from_bytes(font)?);
    }
    let inverted = if options.is_on("invert-mask") { " --invert-mask" } else { "" };
    for name in ["mask", "mask-text", "reveal"] {
        let Some(outline) = options.outline(name)? else { continue };
        let words = options.get("mask-text").and_then(|words| shlex::try_quote(words).ok());
        let flags = format!("--{name} {}{inverted}", words.as_deref().unwrap_or("PICTURE"));
        if name == "reveal" {
            book.add_reveal(outline, &flags)
        } else {
            book.add_mask(outline, &flags)
        }
    }
    Options::parse(settings)?.0.iter().try_for_each(|(name, value)| book.set(name, value))?;
    let mut bytes = Vec::new();
    book.write(&mut bytes, &mut |_| Ok(()))?;
    Ok(bytes)
}

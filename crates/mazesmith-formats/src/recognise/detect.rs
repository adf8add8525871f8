//! Recognising a file by its content, since an extension does not name a format.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::source::Source;
use super::{posts, tile_text};
use crate::codec::{json, wall_list};
use crate::draft::lines::{fields, from_line, is_row};
use crate::support::decode;
use crate::support::error::{Result, refuse};
use crate::support::mentions::{INPUT_FORMAT, SCENARIOS};

/// Enough lines to get past any title.
const LINES_LOOKED_AT: usize = 200;

/// `None` for text. Whether an image is tiles or a drawing shows only once it is decoded.
pub(crate) fn binary(bytes: &[u8]) -> Result<Option<Source>> {
    Ok(match bytes {
        _ if bytes.trim_ascii().is_empty() => refuse!("the file is empty"),
        _ if decode::is_image(bytes) => Some(Source::Drawing),
        [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => Some(Source::Npy),
        [b'G', b'I', b'F', b'8', ..] | [b'%', b'P', b'D', b'F', ..] => {
            refuse!("GIF and PDF files are not read; save the picture as PNG or JPEG")
        }
        _ if bytes.iter().all(|&byte| byte < 16) => Some(Source::Maz),
        _ => None,
    })
}

pub(crate) fn text(text: &str) -> Result<Source> {
    let lines = || text.lines().filter(|line| !line.trim().is_empty()).take(LINES_LOOKED_AT);
    let starts = |line: &str, words: &[&str]| {
        let mut fields = fields(line);
        words.iter().all(|word| fields.next().is_some_and(|field| field.eq_ignore_ascii_case(word)))
    };
    for line in lines().map(str::trim) {
        match line {
            _ if line == "{" || line.starts_with("{\"") || line.starts_with("{ ") => {
                return json_kind(text);
            }
            _ if line.contains("<svg") => {
                refuse!("SVG files are not read; save the picture as PNG")
            }
            _ if line.starts_with('<') && line.contains("<map") => return Ok(Source::Tmx),
            _ if starts(line, &["type", "octile"]) => return Ok(Source::MovingAi),
            _ if wall_list::pyamaze_columns(line).is_some() => return Ok(Source::Pyamaze),
            _ if line.contains(".map\t") => {
                refuse!("this is a scenario file; give its map, and this with {SCENARIOS}")
            }
            _ => {}
        }
    }
    let numeric = || lines().filter(|line| is_row(line));
    let weights = [
        (numeric().map(|line| line.trim().len()).sum(), Source::Csv),
        (lines().map(|line| posts::ALPHABET.weight(line)).sum(), Source::Posts),
        (lines().map(|line| tile_text::ALPHABET.weight(line)).sum::<usize>(), Source::Text),
    ];
    match (weights.into_iter().max_by_key(|kind| kind.0), lines().next()) {
        (_, None) => refuse!("the file is empty"),
        (Some((2.., Source::Csv)), _) if wall_list::is_num(numeric()) => Ok(Source::Num),
        (Some((2.., source)), _) => Ok(source),
        (_, Some(first)) => refuse!(
            "no maze was found from line 1 on, which starts {:?}; type walls as # or +--+, or a \
             matrix of 0 and 1, or name the kind with {INPUT_FORMAT}",
            first.trim().chars().take(30).collect::<String>()
        ),
    }
}

fn json_kind(text: &str) -> Result<Source> {
    #[derive(Deserialize)]
    struct Keys {
        nodes: Option<IgnoredAny>,
        layers: Option<IgnoredAny>,
    }
    // Mazesmith's own file can be huge, and needs no search.
    if from_line(text, '{').is_some_and(|(_, rest)| rest.starts_with(r#"{"version":1,"recipe""#)) {
        return Ok(Source::Json);
    }
    Ok(match json::first_value(text)?.0 {
        Keys { nodes: Some(_), .. } => Source::Graph,
        Keys { layers: Some(_), .. } => Source::Tmj,
        _ => Source::Json,
    })
}

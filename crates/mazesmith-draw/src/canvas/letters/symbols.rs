//! The symbols along a route, and the decoys for wrong turns.

use mazesmith::{Result, refuse};
use unicode_segmentation::UnicodeSegmentation;

use crate::style::options::LETTERS;

/// The most symbols. No route that a person would follow has room for more.
const MOST: usize = 10_000;

fn both_ways(first: i64, last: i64) -> Result<impl Iterator<Item = i64>> {
    let steps = first.abs_diff(last);
    if steps >= MOST as u64 {
        refuse!("{LETTERS} takes a range of at most {MOST} letters or numbers");
    }
    Ok((0..=steps as i64).map(move |done| first + done * (last - first).signum()))
}

/// What stands before and after a range's sign. A dash at the very start is a minus.
fn sides(text: &str) -> Option<[&str; 2]> {
    let text = text.trim();
    let dash = || text.match_indices(['-', '–']).find(|&(at, _)| at > 0);
    let (at, sign) = text.match_indices("..").next().or_else(dash)?;
    Some([text[..at].trim(), text[at + sign.len()..].trim()])
}

/// Whether this looks like a range of numbers, and not like a word with a hyphen.
fn is_numeric_range(text: &str) -> bool {
    let is_part = |sign: char| sign.is_numeric() || "-–+._ ".contains(sign);
    sides(text).is_some() && text.chars().all(is_part) && text.contains(char::is_numeric)
}

/// The letters from one to another, if they are in one alphabet and one case.
fn alphabet(first: char, last: char) -> Option<Vec<String>> {
    /// Unicode leaves one place empty among the Greek capitals.
    const MOST_GAPS: usize = 1;
    let is_like =
        |letter: &char| letter.is_alphabetic() && letter.is_uppercase() == first.is_uppercase();
    let codes = both_ways(u32::from(first).into(), u32::from(last).into()).ok()?;
    let (letters, gaps): (Vec<_>, Vec<_>) =
        codes.filter_map(|code| char::from_u32(code as u32)).partition(is_like);
    let is_range = [first, last].iter().all(is_like) && gaps.len() <= MOST_GAPS;
    is_range.then(|| letters.into_iter().map(String::from).collect())
}

/// `1-20`, `10-1`, `-5..5` or `A-Z`. Text that looks like a range and is none is refused.
fn range(text: &str) -> Result<Option<Vec<String>>> {
    let Some([first, last]) = sides(text) else { return Ok(None) };
    if let (Ok(first), Ok(last)) = (first.parse(), last.parse()) {
        return Ok(Some(both_ways(first, last)?.map(|number| number.to_string()).collect()));
    }
    let letter = |side: &str| side.parse().ok().filter(|one: &char| one.is_alphanumeric());
    let ends = letter(first).zip(letter(last));
    let letters = ends.and_then(|(first, last)| alphabet(first, last));
    if letters.is_none() && (ends.is_some() || text.split(',').any(is_numeric_range)) {
        refuse!(
            "{LETTERS} cannot count '{text:.40}'; give one range of at most {MOST} whole numbers, \
             or of letters of one alphabet and case, or list each item with commas"
        );
    }
    Ok(letters)
}

/// `7,14,...,84` or `20,18,…,2`: whole numbers in even steps, with those in the middle left out.
fn series(text: &str) -> Result<Option<Vec<String>>> {
    let text = text.replace('…', "...");
    let Some((before, after)) = text.split_once("...") else { return Ok(None) };
    if !before.contains(char::is_numeric) {
        return Ok(None);
    }
    let numbers = |side: &str| -> Option<Vec<i128>> {
        let items = side.split([',', ' ']).filter(|item| !item.is_empty());
        items.map(|item| item.parse::<i64>().ok().map(i128::from)).collect()
    };
    let (before, after) = numbers(before).zip(numbers(after)).unwrap_or_default();
    let (Some(&first), Some(&last)) = (before.first(), after.last()) else {
        refuse!("{LETTERS} needs whole numbers on both sides of the dots, as in 7,14,...,84")
    };
    let step = before.get(1).map_or((last - first).signum(), |second| second - first);
    let steps = (last - first).checked_div(step).unwrap_or(0);
    if steps >= MOST as i128 {
        refuse!("{LETTERS} takes a series of at most {MOST} numbers");
    }
    let all = Vec::from_iter((0..=steps).map(|done| first + done * step));
    if steps == 0 || !all.starts_with(&before) || !all.ends_with(&after) {
        refuse!(
            "{LETTERS} cannot continue '{text:.40}', as its numbers are not all steps of {step} \
             from {first}; correct them, or list each with commas"
        );
    }
    Ok(Some(all.iter().map(i128::to_string).collect()))
}

/// A series, a range, a list with commas, numbers with spaces between them, or else single letters.
pub(super) fn parse(text: &str) -> Result<Vec<String>> {
    if let Some(series) = series(text)? {
        return Ok(series);
    }
    let is_number = |word: &str| word.parse::<i64>().is_ok();
    let words: Vec<_> = text.split_whitespace().collect();
    // "1 -5" is a range, but "-1 -2" and "1 -2 3" are lists.
    let is_spaced = words.len() > 1 && words.iter().all(|word| is_number(word));
    let is_list = is_spaced && (words.len() > 2 || words[0].starts_with('-'));
    let range = if is_list { None } else { range(text)? };
    let pieces = if text.contains(',') {
        text.split(',').collect()
    } else if is_spaced {
        words
    } else {
        text.graphemes(true).collect()
    };
    let listed = pieces.into_iter().map(str::trim).filter(|piece| !piece.is_empty());
    let symbols = range.unwrap_or_else(|| listed.map(String::from).collect());
    if symbols.is_empty() || symbols.len() > MOST {
        refuse!("{LETTERS} needs from 1 to {MOST} letters or numbers, such as CAT or 1-20");
    }
    Ok(symbols)
}

/// Whether these are the alphabet's letters in order. A short run, such as `hi`, may be a word.
fn is_alphabet(symbols: &[String]) -> bool {
    const LONGEST_WORD: usize = 3;
    let text = symbols.concat();
    let ends = text.chars().next().zip(text.chars().last());
    let is_run = ends.and_then(|(first, last)| alphabet(first, last)).as_deref() == Some(symbols);
    is_run && (symbols.len() > LONGEST_WORD || text.eq_ignore_ascii_case("abc"))
}

/// The symbols of each word that a solver is to find. Counting and the alphabet hide none.
pub fn hidden_words(text: &str) -> Result<Vec<Vec<String>>> {
    let symbols = parse(text)?;
    let is_counting = symbols.iter().all(|symbol| symbol.contains(char::is_numeric));
    if is_counting || is_alphabet(&symbols) || matches!(range(text), Ok(Some(_))) {
        return Ok(Vec::new());
    }
    if text.contains(',') {
        return Ok(vec![symbols]);
    }
    let letters = |word: &str| word.graphemes(true).map(String::from).collect();
    Ok(text.split_whitespace().map(letters).collect())
}

/// The symbols themselves and similar ones, so that a decoy is not obvious.
pub(super) fn decoys(symbols: &[String]) -> Vec<String> {
    let mut decoys = symbols.to_vec();
    let numbers: Option<Vec<i64>> = symbols.iter().map(|symbol| symbol.parse().ok()).collect();
    let is_latin =
        |symbol: &String| symbol.len() == 1 && symbol.as_bytes()[0].is_ascii_alphabetic();
    if let Some(numbers) = numbers {
        decoys.extend(numbers.iter().map(|number| number.saturating_add(1).to_string()));
    } else if symbols.iter().all(is_latin) {
        let is_lower = symbols.iter().any(|symbol| symbol.as_bytes()[0].is_ascii_lowercase());
        // The most common letters, except I and L, because a capital I looks like a small L.
        let others = if is_lower { "etaonsrhdmbk" } else { "ETAONSRHDMBK" };
        decoys.extend(others.chars().map(String::from));
    }
    decoys.sort_unstable();
    decoys.dedup();
    decoys
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn a_range_is_counted_or_refused() {
        let counted = [
            ("3-1", "3 2 1"),
            ("-1..1", "-1 0 1"),
            ("100000000000-100000000001", "100000000000 100000000001"),
            ("Ρ-Τ", "Ρ Σ Τ"),
            ("-2,-1", "-2 -1"),
            ("-2 -1", "-2 -1"),
            ("7,14,...,35", "7 14 21 28 35"),
            ("10, 5, …, -5, -10", "10 5 0 -5 -10"),
            ("1,...,3", "1 2 3"),
            ("T-REX", "T - R E X"),
        ];
        for (text, symbols) in counted {
            assert_eq!(parse(text).unwrap().join(" "), symbols);
        }
        let huge = format!("1-{}", "9".repeat(30));
        for text in ["1-100000000000", &huge, "1-", "1.5-3", "1-5,8", "A-z", "A-5", "A-Я"] {
            assert!(parse(text).is_err(), "{text}");
        }
        for text in ["7,14,...,85", "1,2,4,...,16", "2,4,...", "3,3,...,3", "2,4,...,0"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}

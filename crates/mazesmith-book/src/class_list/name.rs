//! One pupil's name: cleaning a cell, and finding the given name in a whole one.

use unicode_normalization::UnicodeNormalization;

use super::words::{NOTE, SHORT_NOTE, has_digit, is_label, words_of};
use crate::words::labels::one_line;

/// More words than these make a sentence.
const MOST_WORDS: usize = 7;

/// One line of ordinary letters: no ligatures, wide forms or invisible marks.
pub(super) fn normalized(text: &str) -> String {
    let mut plain = String::new();
    for letter in text.chars() {
        match letter {
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            '\u{1a}' | '\u{202a}'..='\u{202e}' => {}
            '´' => plain.push('’'),
            '\u{2010}' | '\u{2011}' => plain.push('-'),
            // These vowels of Thai and Lao would be taken apart.
            '\u{e33}' | '\u{eb3}' => plain.push(letter),
            _ => plain.extend(letter.nfkd()),
        }
    }
    one_line(&String::from_iter(plain.nfc()))
}

/// Without a list's number or bullet.
pub(super) fn without_number(cell: &str) -> &str {
    cell.trim_start_matches(|sign: char| sign.is_ascii_digit() || ".)-*+•·◦▪–— ".contains(sign))
}

/// Without its number, its Markdown, and any remark in brackets or after a dash.
pub(super) fn cleaned(cell: &str) -> String {
    let mut kept = String::new();
    let mut depth = 0_usize;
    for letter in without_number(cell).chars() {
        match letter {
            '(' | '[' | '<' => depth += 1,
            ')' | ']' | '>' => depth = depth.saturating_sub(1),
            _ if depth == 0 => kept.push(letter),
            _ => {}
        }
    }
    let remark = [" - ", " – ", " — "].iter().filter_map(|dash| kept.find(dash)).min();
    let name = &kept[..remark.unwrap_or(kept.len())];
    one_line(name.trim_matches(|sign| "*_`\",; ".contains(sign)))
}

/// Whether it has only what a name may have. An address, a date or `she/her` has more.
pub(super) fn is_spelled_as_name(name: &str) -> bool {
    name.contains(char::is_alphabetic)
        && !has_digit(name)
        && !name.contains(|sign: char| sign.is_ascii_punctuation() && !"-'`.,\"".contains(sign))
        && name.split(' ').count() <= MOST_WORDS
        && !name.split(' ').any(|word| ["and", "und", "et"].contains(&word))
}

pub(super) fn is_name(cell: &str) -> bool {
    is_spelled_as_name(&cleaned(cell)) && !is_label(cell)
}

/// Chinese, Japanese and Korean names start with the family's.
fn is_east_asian(name: &str) -> bool {
    name.chars().all(|letter| {
        matches!(letter, ' ' | '\u{3005}'..='\u{9fff}' | '가'..='힣' | '\u{20000}'..='\u{323af}')
    })
}

fn is_initial(word: &str) -> bool {
    word.split('.').all(|part| part.chars().count() <= 1) && word.contains(char::is_uppercase)
}

fn is_in_capitals(word: &str) -> bool {
    word.contains(char::is_uppercase) && !word.contains(char::is_lowercase) && !is_initial(word)
}

/// Whether a name seems to run on into a note, as in `Emma Jones peanut allergy`.
pub(super) fn has_note(name: &str) -> bool {
    let words = Vec::from_iter(name.split(' '));
    let is_lower = |word: &&str| word.starts_with(char::is_lowercase);
    let is_short_note = |word: &&str| is_in_capitals(word) && SHORT_NOTE.has(&word.to_lowercase());
    let has_short_note =
        name.contains(char::is_lowercase) && words.iter().skip(2).any(is_short_note);
    let trails_off = words.len() > 3
        && !words[..2].iter().any(is_lower)
        && words.iter().rev().take(2).all(is_lower);
    NOTE.has_any(&words_of(name)) || has_short_note || trails_off
}

/// `John A.` without its initial.
pub(super) fn without_initials(given: &str) -> &str {
    match given.rsplit_once(' ') {
        Some((rest, last)) if is_initial(last) => without_initials(rest),
        _ => given,
    }
}

/// A whole name, in the order of its own language.
pub(super) fn joined(given: &str, family: &str) -> String {
    match is_east_asian(given) && is_east_asian(family) {
        true => format!("{family}{given}"),
        false => one_line(&format!("{given} {family}")),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    Unstated,
    GivenFirst,
    FamilyFirst,
}

/// A whole name, taken apart.
pub(super) struct Parts {
    pub given: String,
    pub family: String,
    /// As a worksheet's heading has it.
    pub whole: String,
}

impl Parts {
    fn new(given: &str, family: &[&str], whole: &str) -> Self {
        Self { given: given.into(), family: family.join(" "), whole: whole.into() }
    }

    /// `Smith, John A.` or `John Smith, Jr.`
    fn with_comma(before: &str, after: &str) -> Option<Self> {
        let is_suffix =
            |word: &str| ["Jr", "Sr", "II", "III", "IV"].contains(&word.trim_end_matches('.'));
        let rest = Vec::from_iter(after.split(',').map(str::trim).filter(|part| !is_suffix(part)));
        match rest[..] {
            [] => Self::of(&format!("{before} {}", after.trim()), Order::GivenFirst),
            // After `Emma,` a word in lower case is a remark.
            [given] if given.starts_with(char::is_lowercase) && before != before.to_lowercase() => {
                None
            }
            [given] if !is_label(given) => {
                Some(Self::new(given.split(' ').next()?, &[before], &joined(given, before)))
            }
            _ => None,
        }
    }

    /// None if it is unclear which word is the given name.
    pub fn of(name: &str, order: Order) -> Option<Self> {
        if let Some((before, after)) = name.split_once(',') {
            return Self::with_comma(before.trim(), after);
        }
        let words = Vec::from_iter(name.split(' '));
        let capitals = words.iter().take_while(|word| is_in_capitals(word)).count();
        // `DUPONT Marie` starts with the family's name, and `AJ Smith` does not.
        let is_marked = (1..words.len()).contains(&capitals)
            && !is_initial(words[capitals])
            && (capitals > 1 || words[0].chars().count() > 2 || order == Order::FamilyFirst);
        let is_cyrillic = name.starts_with(|letter| ('Ѐ'..='ӿ').contains(&letter));
        Some(match (&words[..], order) {
            ([_], _) => Self::new(name, &[], name),
            ([family, given], _) if is_east_asian(name) => Self::new(given, &[family], name),
            _ if is_marked => Self::new(words[capitals], &words[..capitals], name),
            ([family, given], Order::FamilyFirst) => Self::new(given, &[family], name),
            // The third word is a patronymic.
            ([family, given, _], Order::FamilyFirst) if is_cyrillic => {
                Self::new(given, &[family], name)
            }
            (_, Order::FamilyFirst) => return None,
            // Both orders are usual, so the maze spells it all.
            (_, Order::Unstated) if is_cyrillic => Self::new(name, &[], name),
            _ => Self::new(words[0], &words[1..], name),
        })
    }
}

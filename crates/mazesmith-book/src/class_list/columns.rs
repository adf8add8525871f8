//! Which columns hold the pupils' names, and the pupil that they give for a row.

use mazesmith::{Result, refuse};

use super::Pupil;
use super::heading::{Heading, Holds};
use super::name::{
    Order, Parts, cleaned, has_note, is_name, is_spelled_as_name, joined, without_initials,
};
use super::rows::ListRow;
use super::words::{RELATION, words_of};

/// At least one of `given` and `whole` is set.
#[derive(Clone, Copy, Default)]
pub(super) struct Columns {
    preferred: Option<usize>,
    given: Option<usize>,
    family: Option<usize>,
    whole: Option<(usize, Order)>,
}

pub(super) fn most(rows: &[ListRow], holds: impl Fn(&ListRow) -> bool) -> bool {
    2 * rows.iter().filter(|row| holds(row)).count() > rows.len()
}

/// Whether, in most rows, one column's name is a part of another's.
fn is_within(rows: &[ListRow], part: usize, whole: usize) -> bool {
    most(rows, |row| {
        let whole = row.cell(whole).to_lowercase();
        let part = cleaned(row.cell(part)).to_lowercase();
        part.split([' ', ',']).next().is_some_and(|word| whole.contains(word))
    })
}

impl Columns {
    /// The column that the user chose, which has this heading.
    pub fn chosen(column: usize, heading: &str) -> Self {
        match Heading::of(heading).map(|heading| heading.holds) {
            Some(Holds::Whole(order)) => Self { whole: Some((column, order)), ..Self::default() },
            Some(_) => Self { given: Some(column), ..Self::default() },
            None => Self { whole: Some((column, Order::Unstated)), ..Self::default() },
        }
    }

    /// None unless the headings, and the rows below them, leave no doubt. `is_of_adults` is
    /// whether a title above them is such as `Parents`.
    pub fn headed(headings: &ListRow, rows: &[ListRow], is_of_adults: bool) -> Option<Self> {
        let has_names = |column: usize| rows.iter().any(|row| is_name(row.cell(column)));
        let found = (0..headings.width()).filter(|&column| has_names(column));
        let found = found.filter_map(|at| Some((at, Heading::of(headings.cell(at))?)));
        let mut found = Vec::from_iter(found);
        if is_of_adults || headings.filled().any(|cell| RELATION.has_any(&words_of(cell))) {
            found.retain(|(_, heading)| heading.names_pupil);
        }
        let rank = |heading: &Heading| (!heading.names_pupil, heading.is_legal);
        found.sort_by_key(|(_, heading)| rank(heading));
        let holding = |holds: Holds| found.iter().filter(move |one| one.1.holds == holds);
        let [preferred, given, family] =
            [Holds::Preferred, Holds::Given, Holds::Family].map(|holds| holding(holds).next());
        let mut rivals = holding(Holds::Given).skip(1);
        if given.is_some_and(|given| rivals.any(|rival| rank(&rival.1) == rank(&given.1))) {
            return None;
        }
        let wholes = Vec::from_iter(found.iter().filter_map(|(at, heading)| match heading.holds {
            Holds::Whole(order) => Some((*at, order)),
            _ => None,
        }));
        let whole = wholes.first().copied();
        if wholes.iter().skip(1).any(|other| !is_within(rows, other.0, wholes[0].0)) {
            return None;
        }
        let is_given_sure = given.is_some_and(|given| given.1.names_pupil);
        let [preferred, given, family] = [preferred, given, family].map(|one| Some(one?.0));
        let columns = Self { preferred, given, family, whole };
        let Some((whole, _)) = whole else {
            return Some(Self { given: Some(given.or(preferred)?), ..columns });
        };
        // Beside one part of a name, a plain `Name` or `Nom` is the other part.
        let heading = words_of(headings.cell(whole));
        let is_named = Heading::of(headings.cell(whole)).is_some_and(|own| own.names_pupil);
        let is_short = most(rows, |row| !row.cell(whole).contains(' '));
        let is_plain = (!is_named || is_given_sure) && (is_short || heading[0] == "nom");
        match (given, family) {
            (None, None) => Some(columns),
            (Some(given), _) if is_within(rows, given, whole) => Some(columns),
            (Some(_), None) if is_plain => {
                Some(Self { family: Some(whole), whole: None, ..columns })
            }
            (Some(_), _) => is_given_sure.then_some(Self { whole: None, ..columns }),
            (None, Some(family)) if is_within(rows, family, whole) => Some(columns),
            (None, Some(_)) => Some(Self { given: Some(whole), whole: None, ..columns }),
        }
    }

    /// With no headings, the only column that could hold names.
    pub fn unheaded(rows: &[ListRow]) -> Option<Self> {
        let width = rows.iter().map(ListRow::width).max()?;
        let could_be = |&column: &usize| {
            let is_constant =
                rows.len() > 2 && rows.iter().all(|row| row.cell(column) == rows[0].cell(column));
            let is_code = rows.iter().all(|row| row.cell(column).len() < 2);
            width == 1 || !is_constant && !is_code && most(rows, |row| is_name(row.cell(column)))
        };
        match Vec::from_iter((0..width).filter(could_be))[..] {
            [only] => Some(Self::chosen(only, "")),
            _ => None,
        }
    }

    /// The column that a row must fill.
    pub fn main(&self) -> usize {
        self.given.or(self.whole.map(|whole| whole.0)).unwrap_or_default()
    }

    /// Whether a row has a family name, which a total or a subheading has not.
    pub fn has_family(&self, row: &ListRow) -> bool {
        let whole = self.given.and(self.whole).map(|whole| whole.0);
        self.family.or(whole).is_some_and(|column| is_name(row.cell(column)))
    }

    pub fn pupil(&self, row: &ListRow) -> Result<Pupil> {
        let name_in = |column: Option<usize>| {
            let name = cleaned(row.cell(column?));
            is_spelled_as_name(&name).then_some(name)
        };
        let is_unanswered =
            |name: &String| ["none", "same", "na", "no", "null"].contains(&&*name.to_lowercase());
        let preferred = name_in(self.preferred).filter(|name| !is_unanswered(name));
        let whole = self.whole.and_then(|(column, order)| Some((name_in(Some(column))?, order)));
        let parts = whole.as_ref().and_then(|(name, order)| Parts::of(name, *order));
        let family = name_in(self.family).or(parts.as_ref().map(|parts| parts.family.clone()));
        let family = family.unwrap_or_default();
        let (line, column) = (row.line, self.main() + 1);
        let (given, whole) = match (preferred, name_in(self.given), parts) {
            (Some(preferred), ..) => {
                let given = preferred.strip_suffix(&format!(" {family}")).unwrap_or(&preferred);
                (given.to_owned(), joined(given, &family))
            }
            (None, Some(given), Some(parts)) if self.family.is_none() => (given, parts.whole),
            (None, Some(given), _) => (given.clone(), joined(&given, &family)),
            (None, None, Some(parts)) => (parts.given, parts.whole),
            (None, None, None) if whole.is_some() => refuse!(
                "on line {line}, it is unclear which word of column {column} is the given name; \
                 write it as Family, Given"
            ),
            (None, None, None) if row.cell(self.main()).is_empty() => {
                refuse!("line {line} has no name in column {column}")
            }
            (None, None, None) => refuse!(
                "on line {line}, column {column} has digits, signs or more words than a name; \
                 correct the line, or remove it"
            ),
        };
        if has_note(&whole) {
            refuse!(
                "on line {line}, the name seems to have a note; put it in brackets, or remove it"
            );
        }
        Ok(Pupil::new(without_initials(&given), &whole))
    }
}

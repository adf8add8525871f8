//! Sorting that costs a download little. The standard sort is compiled anew for each type and
//! comparison, which would be a tenth of the WebAssembly module. There, all share one copy.

use std::cmp::Ordering;

const SHARES_ONE_SORT: bool = cfg!(target_family = "wasm");

/// The standard library's sorts, with the same results.
#[doc(hidden)]
pub trait Sorting<T> {
    /// As `sort_by`.
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// As `sort_by_key`.
    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }

    /// As `sort_unstable`, for items that are alike if they are equal.
    fn order(&mut self)
    where
        T: Ord;
}

impl<T> Sorting<T> for [T] {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering) {
        if SHARES_ONE_SORT { sort_by_places(self, compare) } else { self.sort_by(compare) }
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        if SHARES_ONE_SORT { sort_by_places(self, T::cmp) } else { self.sort_unstable() }
    }
}

fn sort_by_places<T>(items: &mut [T], mut compare: impl FnMut(&T, &T) -> Ordering) {
    let sources = sorted_places(items.len(), &mut |a, b| compare(&items[a], &items[b]));
    rearrange(sources, &mut |one, other| items.swap(one, other));
}

fn sorted_places(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<_> = (0..count).collect();
    places.sort_by(|&one, &other| compare(one, other));
    places
}

/// Brings to each place the item that was at its source, one cycle of the permutation at a time.
fn rearrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for first in 0..sources.len() {
        let mut place = first;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == first || source == place {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_shared_sort_agrees_with_the_standard_one_on_ties() {
        for count in 0..60_u32 {
            let mut ours: Vec<_> =
                (0..count).map(|at| (at * at * 7 + count) % 11 * 100 + at).collect();
            let mut standard = ours.clone();
            super::sort_by_places(&mut ours, |one, other| (one / 100).cmp(&(other / 100)));
            standard.sort_by_key(|item| item / 100);
            assert_eq!(ours, standard);
        }
    }
}

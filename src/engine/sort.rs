//! Sorting that adds little to the engine's download.

/// A stable sort, highest key first. `sort_by_key` is compiled again for every use, at about 2 kB
/// each. `sort_by_cached_key` sorts a list of the keys, so all uses share that code.
pub(crate) fn sort_descending<T>(list: &mut [T], key: impl Fn(&T) -> i32) {
    list.sort_by_cached_key(|item| -key(item));
}

use crate::{printable, shortened};

/// Splits a list at commas or semicolons, allowing for commas that mark thousands.
///
/// A comma like the one in `1,500` is read as a thousands mark only if it cannot be a separator.
/// That is so if the digits after it start with 0, if the rest of the list is written as `1, 2` or
/// `1;2`, or if the text before it fails `is_item`. A caller that gets the wrong number of items
/// should refuse them, with [`both_ways`].
pub fn split_list(list: &str, is_item: impl Fn(&str) -> bool) -> Vec<&str> {
    let has_clear_breaks = list.trim().contains(", ") || list.contains(';');
    let (mut items, mut start) = (Vec::new(), 0);
    for (place, mark) in list.match_indices([',', ';']) {
        let (before, after) = (list[start..place].trim_start(), &list[place + 1..]);
        let is_inside = mark == ","
            && may_mark_thousands(before, after)
            && (has_clear_breaks || after.starts_with('0') || !is_item(before));
        if !is_inside {
            items.push(before.trim_end());
            start = place + 1;
        }
    }
    items.push(list[start..].trim());
    items
}

fn may_mark_thousands(before: &str, after: &str) -> bool {
    let head = before.trim_end_matches(|it: char| it.is_ascii_digit());
    let digits = &before[head.len()..];
    (1..=3).contains(&digits.len())
        && (head.ends_with(',') || !digits.starts_with('0'))
        && after.bytes().take_while(u8::is_ascii_digit).count() == 3
}

/// If a comma here could mark thousands or separate two items, shows how to write each reading.
/// `apart` writes separate items.
pub fn both_ways(list: &str, apart: impl Fn(&[&str]) -> String) -> Option<String> {
    split_list(list, |_| false).into_iter().find_map(|item| {
        let parts = Some(split_list(item, |_| true)).filter(|parts| parts.len() > 1)?;
        let [typed, whole, apart] =
            [item, &item.replace(',', ""), &apart(&parts)].map(|it| printable(&shortened(it, 120)));
        Some(format!("`{typed}` can be read in two ways, so write `{whole}` or `{apart}`"))
    })
}

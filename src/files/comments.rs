//! Comments, as the common languages write them.

use super::slices::head;

/// The length of the comment that starts `text`, if one does. A spreadsheet's `#N/A` and `###` are not comments.
pub fn comment_length(text: &str) -> Option<usize> {
    let is_to_line_end = text.starts_with("//")
        || (text.starts_with('#') && head(text, 8).trim_start_matches('#').starts_with(' '))
        || text.starts_with("#\n");
    if is_to_line_end {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    Some(text.strip_prefix("/*")?.find("*/").map_or(text.len(), |end| end + 4))
}

pub fn without_comment(line: &str) -> &str {
    let starts = |&(at, _): &(usize, &str)| line[at..].starts_with("//") || line[at..].starts_with("# ");
    line.match_indices(['#', '/']).find(starts).map_or(line, |(at, _)| &line[..at])
}

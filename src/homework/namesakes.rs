//! Students who share a name, and what tells them apart.

use std::collections::{BTreeMap, BTreeSet};

use super::rows::spelling;
use crate::files::{excerpt, roster::Roster};

const LONGEST_TAG: usize = 80;

/// Each name that is on the list more than once, with its indices.
pub fn groups(roster: &Roster) -> BTreeMap<String, Vec<usize>> {
    let mut groups = BTreeMap::<_, Vec<usize>>::new();
    for (index, student) in roster.students().enumerate() {
        groups.entry(spelling(&student.name)).or_default().push(index);
    }
    groups.retain(|_, indices| indices.len() > 1);
    groups
}

/// One for each name. A namesake's is from the first column that tells the most of them apart, and any other is empty.
pub fn tags(roster: &Roster) -> Vec<String> {
    let students: Vec<_> = roster.students().collect();
    let mut tags = vec![String::new(); students.len()];
    let cell = |index: usize, column: usize| students[index].tags.get(column).map_or("", String::as_str);
    for group in groups(roster).into_values() {
        let kinds = |column| group.iter().map(|&index| cell(index, column)).collect::<BTreeSet<_>>().len();
        let columns = (0..students[group[0]].tags.len()).filter(|&column| kinds(column) > 1);
        if let Some(column) = columns.rev().max_by_key(|&column| kinds(column)) {
            group.iter().for_each(|&index| tags[index] = excerpt(cell(index, column), LONGEST_TAG));
        } else {
            // The teacher may have chosen a column of IDs whose heading is not known.
            group.iter().for_each(|&index| tags[index] = excerpt(&students[index].id, LONGEST_TAG));
        }
    }
    tags
}

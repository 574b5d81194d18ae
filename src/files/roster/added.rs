//! The lines that Canvas, Google Classroom and Moodle add to a class, and that are no students.

use std::collections::HashSet;

use super::{
    Columns, Entry, LineFault,
    headings::{is_among, is_total, letters},
    lines::{Line, is_address},
};

/// Canvas adds it for a teacher who has used its student view.
pub const TEST_STUDENT: &str = "Student, Test";
/// Classroom's lines above the first student. Date is also a surname, so the word alone is not enough.
const CLASSROOM_LABELS: &str = "date points fecha puntos data pontos punti datum punkte punten 日期 分数 分數";

/// Each line comes with the entry that was read from it.
pub fn leave_out(lines: &mut [(&Line, Entry)], header: &Line, columns: Columns) {
    let has_half_a_name =
        |line: &Line| [columns.name, columns.surname].into_iter().flatten().any(|column| line.cell(column).is_empty());
    let has_address = |line: &Line| line.filled().any(is_address);
    let is_bare = |line: &Line, entry: &Entry| has_half_a_name(line) && !has_address(line) && entry.id.is_empty();

    leave_out_test_student(lines, header);
    let mut seen = HashSet::new();
    for (line, entry) in lines.iter_mut() {
        let is_label = is_bare(line, entry) && is_among(CLASSROOM_LABELS, &letters(&entry.name));
        // Sum is also a name, but Points Possible and Overall average are not, in whatever column they stand.
        let is_summary = entry.name.contains(' ') && is_total(&entry.name);
        // Moodle has a line for each attempt at a quiz.
        let is_repeat = columns.id.is_some()
            && !entry.id.is_empty()
            && !seen.insert((entry.name.clone(), entry.id.clone(), entry.tags.clone()));
        entry.is_student &= !(is_label || is_summary || is_repeat);
    }

    // In another language, such a line cannot be told from a student who has one name and no address.
    let mut students: Vec<_> = lines.iter_mut().filter(|(_, entry)| entry.is_student).collect();
    let above = students.iter().take_while(|(line, entry)| is_bare(line, entry)).count();
    let below = students[above..].iter().rev().take_while(|(line, entry)| is_bare(line, entry)).count();
    let between = above..students.len() - below;
    if !between.is_empty() && students[between.clone()].iter().all(|(line, _)| has_address(line)) {
        students.drain(between);
        for (_, entry) in students.into_iter().filter(|(line, _)| line.text.contains(char::is_numeric)) {
            entry.fault.get_or_insert(LineFault::MayBeAdded);
        }
    }
}

/// Its name may be in any language, but only it has a login of 40 hexadecimal digits.
fn leave_out_test_student(lines: &mut [(&Line, Entry)], header: &Line) {
    let headed = |word: &str| header.cells.iter().position(|cell| letters(cell) == word);
    let login = headed("sisloginid");
    let is_canvas = login.or(headed("sisid")).or(headed("section").and(headed("id"))).is_some();
    let has_made_up_login = |line: &Line| {
        login.is_some_and(|it| line.cell(it).len() == 40 && line.cell(it).chars().all(|c| c.is_ascii_hexdigit()))
    };
    let is_rare = lines.iter().filter(|(line, _)| has_made_up_login(line)).count() == 1;
    for (line, entry) in lines {
        let has_its_name = entry.name == TEST_STUDENT || (is_canvas && entry.name == "Test Student");
        entry.is_student &= !(has_its_name || (is_rare && has_made_up_login(line)));
    }
}

//! The lines that are no students: titles, totals and footers, and what Canvas, Google Classroom and Moodle add.

use std::collections::HashSet;

use super::{
    Columns, Entry, LineFault,
    headings::{is_among, letters},
    lines::{Line, is_address},
};

/// Canvas adds it for a teacher who has used its student view.
pub const TEST_STUDENT: &str = "Student, Test";
/// Classroom's lines above the first student. Date is also a surname, so the word alone is not enough.
const CLASSROOM_LABELS: &str = "date points fecha puntos data pontos punti datum punkte punten 日期 分数 分數";
const PAGE_NUMBERS: &str =
    "page pageof seite seitevon pagesur páginade 第页 第頁 第页共页 第頁共頁 共页第页 共頁第頁 页码 頁碼";
const FOOTERS: [&str; 8] =
    ["end of ", "printed ", "printed:", "generated ", "打印时间", "打印日期", "列印時間", "列印日期"];

const TITLE_WORDS: &str = "class roster list students period section course semester homework exported";
const TITLE_WORDS_UNSPACED: &str = "名单 名單 名册 名冊 年级 年級 学期 學期 课程 課程";
/// The averages are those that Moodle and Classroom put in a table of marks.
const TOTALS: &str = "total totals sum average count pointspossible totalstudents 合计 合計 总计 總計 共人 共计人 共計人 合计人 \
                      合計人 overallaverage groupaverage classaverage 总平均 總平均 总体平均 小组平均 群組平均 gesamtdurchschnitt \
                      gruppendurchschnitt moyennegénérale moyennedugroupe promediogeneral promedioglobal promediodelgrupo \
                      médiageral médiadogrupo mediagenerale groepsgemiddelde";

pub fn is_title(line: &str) -> bool {
    line.starts_with("# ")
        || line.ends_with([':', '：', '班'])
        || line.split(|c: char| !c.is_alphabetic()).any(|word| is_among(TITLE_WORDS, &word.to_lowercase()))
        || TITLE_WORDS_UNSPACED.split(' ').any(|word| line.contains(word))
}

/// Such as `Total: 28`.
pub fn is_total(cell: &str) -> bool {
    let word = letters(cell);
    let is_formula = cell.starts_with(['=', '+', '@']);
    (is_among(TOTALS, &word) && !is_formula) || (word == "students" && cell.starts_with(char::is_numeric))
}

/// Such as `Page 1 of 2` or `End of report`. Page is also a name, so it needs its number, in the same cell.
pub fn is_footer(text: &str) -> bool {
    let is_page_number = text.starts_with(char::is_alphabetic)
        && text.contains(char::is_numeric)
        && !text.contains([',', ';', '\t', '|'])
        && is_among(PAGE_NUMBERS, &letters(text));
    let starts_with = |words: &str| text.get(..words.len()).is_some_and(|start| start.eq_ignore_ascii_case(words));
    is_page_number || FOOTERS.into_iter().any(starts_with)
}

/// Leaves out what a course site has added to a table. Each line comes with the entry that was read from it.
pub fn leave_out(lines: &mut [(&Line, Entry)], header: &Line, columns: Columns) {
    leave_out_test_student(lines, header);
    let has_address = |line: &Line| line.filled().any(is_address);
    let has_addresses = lines.iter().any(|(line, _)| has_address(line));
    let mut seen = HashSet::new();
    for (line, entry) in lines {
        let has_half_a_name = [columns.name, columns.surname].into_iter().flatten().any(|it| line.cell(it).is_empty());
        let is_bare = has_half_a_name && !has_address(line) && entry.id.is_empty();
        let is_label = is_bare && is_among(CLASSROOM_LABELS, &letters(&entry.name));
        // Moodle has a line for each attempt at a quiz.
        let is_repeat = columns.id.is_some()
            && !entry.id.is_empty()
            && !seen.insert((entry.name.clone(), entry.id.clone(), entry.tags.clone()));
        entry.is_student &= !(is_label || is_repeat);
        // In another language, such a line cannot be told from a student who has one name and no address.
        if is_bare && has_addresses && line.text.contains(char::is_numeric) {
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

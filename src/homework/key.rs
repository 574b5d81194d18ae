//! The key as CSV.

use csv::{QuoteStyle, WriterBuilder};

use crate::export::Student;

pub fn csv(students: &[Student]) -> Vec<u8> {
    // Without the mark, Excel would read the names in the system's old encoding.
    let mark = if students.iter().all(|student| student.name.is_ascii()) { "" } else { "\u{feff}" };
    let header = format!("{mark}name,row,answer\n").into_bytes();
    // Quoted, a name stays in one cell even where a spreadsheet splits at semicolons.
    let mut writer = WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(header);
    for Student { name, table, .. } in students {
        let record = [as_text(name), table.row().to_string(), table.answer().to_string()];
        writer.write_record(record).expect("it writes to memory");
    }
    writer.into_inner().expect("it writes to memory")
}

/// An apostrophe stops a spreadsheet from running a name as a formula, or from making 7 of `007`.
fn as_text(name: &str) -> String {
    let is_formula = name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_value = name.contains(|c: char| c.is_ascii_digit())
        && !name.contains(|c: char| c.is_alphabetic() && c != 'E' && c != 'e');
    let is_truth = ["true", "false"].iter().any(|word| name.eq_ignore_ascii_case(word));
    let survives = name.parse::<u32>().is_ok_and(|number| number.to_string() == name);
    if is_formula || is_truth || (is_value && !survives) { format!("'{name}") } else { name.into() }
}

//! The words by which a class list says what is in it.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Full,
    /// The whole name, or beside a column for one half of it, the other half.
    Name,
    /// The same, in a language that also uses the word for one half of a name.
    NameOrHalf,
    /// The names if no other column has them. It may also hold numbers.
    Student,
    Given,
    Family,
    /// It shows only that its line is a header.
    Other,
}

/// In lower case, with letters only.
const HEADINGS: [(Heading, &str); 7] = [
    (
        Heading::Full,
        "fullname fullnames studentname studentnames studentsname studentfullname nameofstudent pupilname learnername \
         displayname lastfirst lastnamefirstname firstnamelastname firstnamesurname \
         姓名 学生姓名 學生姓名 学员姓名 學員姓名 中文姓名 全名 氏名",
    ),
    (Heading::Name, "name names"),
    (Heading::NameOrHalf, "nom nombre nombres nome naam 名字 名前 이름"),
    (Heading::Student, "student students pupil pupils learner participant 学生 學生 学员 學員"),
    (
        Heading::Given,
        "firstname firstnames first givenname givennames forename forenames vorname vornamen rufname prénom voornaam 名",
    ),
    (
        Heading::Family,
        "lastname last surname familyname nachname familienname nomdefamille apellido apellidos cognoms cognome \
         sobrenome apelido achternaam 姓 姓氏 苗字 성",
    ),
    (
        Heading::Other,
        "id no number idnumber studentid studentno studentnumber email emailaddress username class group groups section \
         grade gender 学号 學號 序号 序號 座号 座號 班级 班級 性别 性別",
    ),
];

/// Of columns that identify a student, the best first.
const IDS: &str = "studentid studentno studentnumber sid idnumber id pupilid userid sisuserid 学号 學號 idnummer matrikelnummer \
                   númerodeid númerodeidentificação numérodidentification email emailaddress studentemail mail 邮箱 电子邮箱 \
                   电子邮件地址 電子郵件 電子郵件信箱 信箱 emailadresse adressedecourriel direccióndecorreo \
                   direccióndecorreoelectrónico endereçodeemail username login sisloginid";
/// Of other columns that may be printed beside a name. Marks and parents' details are not among them.
const GROUPS: &str = "座号 座號 class section group 班级 班級";

pub fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

pub fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

impl Heading {
    /// `Student 1` is a name, and `Name (last, first)` and `姓名 Name` are headings.
    pub fn of(cell: &str) -> Option<Self> {
        if cell.len() > 80 || cell.contains(char::is_numeric) {
            return None;
        }
        let known = |word: &str| HEADINGS.iter().find(|(_, words)| is_among(words, word)).map(|&(heading, _)| heading);
        let word = letters(cell.split(['(', '（']).next().unwrap_or_default());
        let of_a_student = || {
            let half = ["student", "legal"].into_iter().find_map(|start| word.strip_prefix(start))?;
            known(half).filter(|heading| matches!(heading, Self::Given | Self::Family))
        };
        let in_two_scripts = || {
            let (latin, other): (String, String) = word.chars().partition(char::is_ascii);
            known(&latin).and(known(&other))
        };
        known(&word).or_else(of_a_student).or_else(in_two_scripts)
    }
}

/// The columns under these headings that identify a student, the best first.
pub fn id_columns(headings: &[String]) -> Vec<usize> {
    columns_among(IDS, headings)
}

/// The columns that can tell namesakes apart, the best first.
pub fn tag_columns(headings: &[String]) -> Vec<usize> {
    [id_columns(headings), columns_among(GROUPS, headings)].concat()
}

fn columns_among(known: &str, headings: &[String]) -> Vec<usize> {
    let words: Vec<_> = headings.iter().map(|heading| letters(heading)).collect();
    known.split(' ').filter_map(|known| words.iter().position(|word| word == known)).collect()
}

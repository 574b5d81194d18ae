use proptest::prelude::*;

use super::*;

#[track_caller]
fn reads(text: &str, names: &[&str], left_out: &[usize]) {
    let roster = Roster::read(text.as_bytes()).unwrap();
    assert_eq!(roster.names(), names, "{text:?}");
    assert_eq!(
        Vec::from_iter(roster.entries.iter().filter(|it| !it.is_student).map(|it| it.line)),
        left_out,
        "{text:?}"
    );
}

#[track_caller]
fn refuses(text: &str, line: usize, fault: LineFault) {
    let result = Roster::read(text.as_bytes());
    assert!(matches!(result, Err(RosterError::At(at, _, why)) if (at, why) == (line, fault)), "{result:?}");
}

#[track_caller]
fn is_unclear(text: &str, at: usize) {
    let result = Roster::read(text.as_bytes());
    assert!(matches!(result, Err(RosterError::UnclearColumns { line, .. }) if line == at), "{result:?}");
}

fn names_by(selection: &Selection, text: &str) -> Vec<String> {
    let roster = ClassList::new(text.as_bytes()).unwrap().read(selection).unwrap();
    roster.check().unwrap();
    roster.names()
}

const TWO: [&str; 2] = ["Ada Lovelace", "Alan Turing"];

#[test]
fn a_plain_list_keeps_every_name_as_it_is_written() {
    reads("Ada Lovelace\r\n\r\n  Alan \u{a0}Turing\u{200b} \r,,\n", &TWO, &[]);
    for names in [
        &["Lovelace, Ada", "Turing, Alan"][..],
        &["Student 1", "Student 2", "Student 1"],
        &["007", "008"],
        &["=1+1", "Ada"],
        &["Section A", "Section B"],
        &["Ada", "Bo List", "Sum", "Cy"],
        &["=SUM(1,2)", "\"Al\" O'Neil", "a;b", "<b>{x}</b>: #1", "علی\u{200c}رضا"],
    ] {
        reads(&names.join("\n"), names, &[]);
    }
    reads("Name\n\"Lovelace, Ada\"\nTuring, Alan", &["Lovelace, Ada", "Turing, Alan"], &[]);
}

#[test]
fn titles_numbers_and_totals_around_a_list_are_not_names() {
    reads("Class 3B\n\n1. Ada Lovelace\n2) Alan Turing\nTotal: 2", &TWO, &[1, 5]);
    reads("Algorithms\nNames:\n- Ada Lovelace\n- Alan Turing", &TWO, &[1]);
    reads("高一（3）班名单\n学号 姓名\n01 张三\n02 李四", &["张三", "李四"], &[1, 2]);
    reads("```text\nAda Lovelace\n-----\nAlan Turing\n```", &TWO, &[1, 3, 5]);
    reads("1、张三\n2、李四", &["张三", "李四"], &[]);
}

#[test]
fn a_table_is_read_with_any_separator_under_any_title() {
    let table =
        "Course name,Algorithms\n\nID,First name,Surname,Email\n7,Ada,Lovelace,a@x\n,,,\n8,Alan,Turing,\nTotal,2,,";
    for separator in [",", ";", "\t", "|", "，", " , "] {
        reads(&table.replace(',', separator), &TWO, &[1, 7]);
    }
    reads("sep=;\nName;Mark\nAda Lovelace;1,5\nName;Mark\nAlan Turing;2,5\n;3", &TWO, &[6]);
    reads("No   Student name    Group\n1    Ada Lovelace    A\n2    Alan Turing     B", &TWO, &[]);
    reads("Name,Note\nAda Lovelace,\"two\nlines\"\n\nAlan Turing,\nExported 2026-09-01", &TWO, &[6]);
}

#[test]
fn a_footer_is_no_student_but_page_is_a_name() {
    for footer in ["Page 1 of 1", "PAGE 2/3", "Page 4", "第 1 页，共 2 页", "End of report", "Printed by Mr Brown"]
    {
        reads(&format!("Name,Grade,Room\nAda Lovelace,11,1\n{footer},,\nAlan Turing,11,2"), &TWO, &[3]);
        reads(&format!("Name,Grade\nAda Lovelace,11\nAlan Turing,11\n1 May 2026,{footer}"), &TWO, &[4]);
        reads(&format!("Class 3B\n\nAda Lovelace\nAlan Turing\n{footer}"), &TWO, &[1, 5]);
        reads(&format!("Ada Lovelace,a@x\nAlan Turing,b@x\n{footer},"), &TWO, &[3]);
    }
    reads("Name,ID\nPage,1\nLarry Page,2", &["Page", "Larry Page"], &[]);
    reads("1. Page\n2. Ada", &["Page", "Ada"], &[]);
}

#[test]
fn the_headings_choose_the_columns() {
    reads("Last Name,First_Name\nLovelace,Ada\nTuring,Alan", &TWO, &[]);
    reads("Surname,First name\nSum,Ada\nSum,1", &["Ada Sum"], &[3]);
    reads("No,Name,Level\n1,Sum,Good\n2,Student 2,Average", &["Sum", "Student 2"], &[]);
    reads("Name,Vorname\nLovelace,Ada\nTuring,Alan", &TWO, &[]);
    reads("Teacher name,Student,Full name\nX,1,Ada Lovelace\nX,2,Alan Turing", &TWO, &[]);
    reads("Student,ID\n  Points Possible,\n\"Lovelace, Ada\",7", &["Lovelace, Ada"], &[2]);
    reads("序号,学号,姓 名\n1,2301,张三", &["张三"], &[]);
    reads("名,姓\n小明,王\nAda,Lovelace", &["王小明", "Ada Lovelace"], &[]);
}

#[test]
fn with_no_known_heading_only_one_column_may_have_words() {
    reads("7,Ada Lovelace,a@x\n8,Alan Turing,b@x", &TWO, &[]);
    reads("Oppilas;Email\nAda Lovelace;a@x\nAlan Turing;b@x", &TWO, &[]);
    is_unclear("\nAda,Lovelace\nAlan,Turing", 2);
    is_unclear("学号,班级\n2301,一班\n2302,二班", 1);
    is_unclear("Ada, Alan, Grace", 1);
    is_unclear("1,2,3\n4,5,6", 1);
}

#[test]
fn a_students_row_is_not_taken_for_the_header() {
    reads("Ada Lovelace,ada@x.org,Student\nAlan Turing,alan@x.org,Student", &TWO, &[]);
    refuses("Ada Lovelace,Student\nAlan Turing,Student", 1, LineFault::MayBeTitle);
    reads("7,Ada Lovelace,Student", &TWO[..1], &[]);
    reads("Name,Role,Repeating\nAda Lovelace,Student,No\nAlan Turing,Auditor,Yes", &TWO, &[]);
    reads("姓名,身份\n张三,学生\n李四,学生", &["张三", "李四"], &[]);
    reads("Name:,Algorithms\nNr,Student\n1,Ada Lovelace\n2,Alan Turing", &TWO, &[1]);
    reads("Student,1,2\nAda Lovelace,5,6\nStudent,1,2\nAlan Turing,7,8", &TWO, &[]);
}

#[test]
fn a_cell_that_only_some_students_have_is_no_part_of_their_names() {
    reads("Ada Lovelace,ada@x.org\nAlan Turing,", &TWO, &[]);
    reads("Ada Lovelace\t\nAlan Turing\talan@x.org", &TWO, &[]);
    reads("Name\nAda Lovelace <ada@x.org>\nalan@x.org;Alan Turing", &TWO, &[]);
    reads("Ada Lovelace,\nAlan Turing,8", &TWO, &[]);
    reads("Class 3B,\nAda,\nAlan,a@x\nBo,b@x\nCy,c@x", &["Ada", "Alan", "Bo", "Cy"], &[1]);
}

#[test]
fn half_a_name_is_taken_only_if_no_other_column_could_have_the_rest() {
    let half = |text: &str| Roster::read(text.as_bytes()).unwrap().half_heading;
    assert_eq!(half("ID,First name,Group\n7,Ada,Red"), Some("First name".into()));
    assert_eq!(half("ID,First name,Surname\n7,Ada,Lovelace"), None);
    for header in ["First name,Family", "Called,Surname", "Nombre,Primer apellido", "Etunimi,Sukunimi", "Naam,Familie"]
    {
        is_unclear(&format!("{header},Email\nAda,Lovelace,a@x\nAlan,Turing,b@x"), 1);
    }
    for header in ["Nombre,Primer apellido", "Imię,Nazwisko"] {
        is_unclear(&format!("{header},Email\nAna,Gil,a@x\nLuis,Gil,b@x\nEva,Ruiz,c@x\nJon,Ruiz,d@x"), 1);
    }
    is_unclear("1,张三,男\n2,李四,女\n3,王五,男\n4,赵六,女\n5,钱七,男", 1);
    is_unclear("名字,名前\n山田,太郎", 1);
    reads("Nombre,Nota\nAda Lovelace,9\nAlan Turing,7", &TWO, &[]);
    for header in ["Nome,Sobrenome", "Prénom,Nom de famille", "Nombre,Apellido(s)", "Nom,Cognoms"] {
        reads(&format!("{header}\nAda,Lovelace\nAlan,Turing"), &TWO, &[]);
    }
}

#[test]
fn what_a_course_site_adds_is_left_out() {
    let students = "Lovelace,Ada,a@x,9\nTuring,Alan,b@x,7";
    let classroom =
        format!("Last Name,First Name,Email Address,Quiz\nDate,,,1 May\nPoints,,,10\nClass average,,,8\n{students}");
    reads(&classroom, &TWO, &[2, 3, 4]);
    reads(&format!("Apellidos,Nombre,Correo,Tarea\nFecha,,,\nPuntos,,,10\n{students}"), &TWO, &[2, 3]);

    let moodle = format!("Last name,First name,Email address,Grade/10.00\n{students}");
    reads(&format!("{moodle}\nGroup average,,,8\nOverall average,,,8"), &TWO, &[4, 5]);
    reads(&format!("{moodle}\nTuring,Alan,b@x,10"), &TWO, &[4]);
    reads(&format!("Nachname,Vorname,E-Mail-Adresse,Bewertung\n{students}\nGesamtdurchschnitt,,,8"), &TWO, &[4]);

    let canvas = "ID,SIS Login ID,Section\n    Points Possible,,,";
    let login = "6f1c0a9be2".repeat(4);
    for name in ["\"Student, Test\",9,", "Test Student,9,", &format!("\"prueba, Estudiante de\",9,{login}")] {
        reads(&format!("Student,{canvas}\nAda Lovelace,1,ada,A\nAlan Turing,2,alan,A\n{name},A"), &TWO, &[2, 5]);
    }
    reads(&format!("LastName,FirstName,{canvas}\nLovelace,Ada,1,ada,A\nStudent,Test,9,,A"), &TWO[..1], &[2, 4]);
    reads("Quiz,Student\n10,Points Possible\n9,Ada Lovelace\n9,Overall average", &TWO[..1], &[2, 4]);
    reads("Lovelace, Ada\nStudent, Test", &["Lovelace, Ada"], &[2]);
}

#[test]
fn a_student_who_is_like_an_added_line_is_kept() {
    let header = "Last Name,First Name,Email Address,Quiz";
    reads(&format!("{header}\nDate,Ken,k@x,9\nPoints,,p@x,8\nSukarno,,s@x,7"), &["Ken Date", "Points", "Sukarno"], &[]);
    reads(&format!("{header}\nKim,Noah,a@x,9\nKim,Noah,b@x,9\nCher,,,"), &["Noah Kim", "Noah Kim", "Cher"], &[]);
    reads("Name,Mark\nDate,9\nTest Student,8", &["Date", "Test Student"], &[]);
    let [one, other] = ["a", "b"].map(|digit| digit.repeat(40));
    reads(&format!("Student,SIS Login ID\nAda Lovelace,{one}\nAlan Turing,{other}"), &TWO, &[]);
}

#[test]
fn a_line_in_doubt_is_refused_until_it_is_ticked_or_unticked() {
    let average = "Surname,First name,Email,Mark\nLovelace,Ada,a@x,9\nKeskiarvo,,,9";
    let cases = [
        (average, 3, LineFault::MayBeAdded),
        ("Ada\n\n张三 李四 王五", 3, LineFault::MayBeSeveral),
        ("Ada\nBo\n张三、李四", 3, LineFault::MayBeSeveral),
        ("Algorithms 101\n\nAda\nBo", 1, LineFault::MayBeTitle),
        ("Nr;Oppilas\n7;Ada\n8;Bo", 1, LineFault::MayBeTitle),
        ("Oppilas,Koe 1\nAda,9\nBo,7", 1, LineFault::MayBeTitle),
        ("Name,Mark\nAda,9\nTeacher: Mr Brown,", 3, LineFault::MayBeTitle),
    ];
    for (text, line, fault) in cases {
        refuses(text, line, fault);
        let ticked = |is_student| Selection { ticks: [(line, is_student)].into(), ..Selection::default() };
        assert_eq!(names_by(&ticked(true), text).len(), names_by(&ticked(false), text).len() + 1);
    }
    reads("山田 太郎\n王 小 明\n张　三", &["山田 太郎", "王 小 明", "张 三"], &[]);
}

#[test]
fn chosen_columns_take_the_place_of_the_headings() {
    let columns = Columns { name: Some(1), surname: Some(0), id: None };
    let selection = Selection { columns, ..Selection::default() };
    assert_eq!(names_by(&selection, "Lovelace,Ada,a@x\nTuring,Alan,b@x"), TWO);
    assert_eq!(names_by(&selection, "Family,Called,Name\n王,小明,Ming"), ["王小明"]);
    assert_eq!(
        names_by(&Selection { has_header: true, ..selection }, "Sukunimi,Etunimi\nLovelace,Ada\nTuring,Alan"),
        TWO
    );
}

#[test]
fn the_id_is_a_number_if_the_list_has_them_and_else_an_address() {
    for (text, id) in [
        ("Name,Email,Student ID\nAda,a@x,007", "007"),
        ("First name,Surname,ID number,Email address\nAda,Lovelace,,a@x", "a@x"),
        ("座号,姓名,学号\n1,张三,2301", "2301"),
        ("Ada,70,s2301\nBo,80,s2302", "s2301"),
        ("Ada <a@x>", "a@x"),
        ("Name,Class,Parent email\nAda,3B,a@x", ""),
    ] {
        assert_eq!(Roster::read(text.as_bytes()).unwrap().entries[0].id, id, "{text}");
    }
}

#[test]
fn a_terminals_colour_codes_go_whole() {
    reads("\u{1b}[32mAda Lovelace\u{1b}[0m\n\u{1b}[1;31mAlan\u{1b}[m Turing\u{1b}[K", &TWO, &[]);
}

#[test]
fn what_would_lose_or_change_a_name_is_refused_at_its_line() {
    refuses("序号,姓名,序号,姓名\n1,张三,2,李四", 1, LineFault::RepeatedHeading);
    refuses("Name,ID\n\n\nLovelace, Ada,7", 4, LineFault::ExtraCells);
    refuses("ID,Name\n7,\"Ada\n8,Alan", 2, LineFault::UnclosedQuote);
    refuses("ID,Name\n7,\"Ada\n8,\"Alan\n9,Grace", 2, LineFault::UnclosedQuote);
    refuses("Name\nAda\n\"Alan\nGrace", 3, LineFault::UnclosedQuote);
    refuses("Ada\n\"Alan\nGrace", 2, LineFault::UnclosedQuote);
    refuses("Ada\nRen\u{fffd}e", 2, LineFault::Garbled);
    refuses(&"a".repeat(LONGEST_NAME + 1), 1, LineFault::LongName);
    for (text, error) in [
        ("Name,ID\n", RosterError::NoNames),
        ("", RosterError::NoNames),
        ("PK\u{3}\u{4}\0\0x", RosterError::NotAList),
        ("[\"Ada\"]", RosterError::NotAList),
        (&"Ada\n".repeat(MAX_NAMES + 1), RosterError::TooManyNames),
    ] {
        assert_eq!(Roster::read(text.as_bytes()), Err(error));
    }
    assert_eq!(Roster::read("Ada\n".repeat(MAX_NAMES).as_bytes()).unwrap().names().len(), MAX_NAMES);
}

#[test]
fn a_guessed_encoding_is_owned_up_to_in_a_list_of_any_size() {
    for students in [1, 6_000] {
        let text = format!("Name\n{}", "Renée Müller\n".repeat(students));
        let list = ClassList::new(&encoding_rs::WINDOWS_1252.encode(&text).0).unwrap();
        assert_eq!((&list.text, list.guessed_encoding), (&text, Some("windows-1252")));
        assert_eq!(ClassList::new(text.as_bytes()).unwrap().guessed_encoding, None);
    }
}

proptest! {
    #[test]
    fn no_text_gives_an_empty_name_or_one_with_a_line_break(
        pieces in prop::collection::vec(prop::sample::select(
            &["Name", "姓", "First", "Ada", "7", ",", ";", "\t", "，", "\"", "\n", "\n", "\r", " ", "  ", "Total", "\u{feff}"][..]), 0..24)
    ) {
        for name in Roster::read(pieces.concat().as_bytes()).map(|roster| roster.names()).unwrap_or_default() {
            prop_assert!(!name.is_empty() && name == lines::clean(&name), "{name:?}");
        }
    }
}

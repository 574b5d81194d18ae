//! The command line's contract, through the real binary.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

const BINARY: &str = env!("CARGO_BIN_EXE_stone-game");
const SAMPLE: &str = "tests/data/format-1.stones";

/// The status, standard output and standard error.
fn run_with_input(args: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(BINARY);
    command.args(args.split(' ')).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    if !args.contains("--lang") {
        command.args(["--lang", "en"]);
    }
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn run(args: &str) -> (i32, String, String) {
    run_with_input(args, "")
}

#[test]
fn json_is_exactly_the_contract_in_every_language() {
    let expected = r#"{"title":null,"piles":[2,1,5,3],"classic":true,"margin":3,"winner":"first","first":7,"second":4,"odd_sum":7,"even_sum":4,"best":["left"],"moves":"LLLL","table":[[2,1,4,3],[1,4,-1],[5,2],[3]]}"#;
    for lang in ["en", "zh-Hans", "zh-Hant"] {
        assert_eq!(
            run(&format!("--lang {lang} solve --piles 2,1,5,3 --table --json")),
            (0, format!("{expected}\n"), String::new())
        );
    }
    assert!(run("solve --piles 5,3,4,5 --json").1.contains(r#""best":["left","right"]"#));
    assert!(
        run("solve --piles -5 --json")
            .1
            .contains(r#""winner":"second","first":-5,"second":0,"odd_sum":-5,"even_sum":0,"best":["left"]"#)
    );
    assert_eq!(run(&format!("solve {SAMPLE} --json")).1.lines().count(), 2);
}

#[test]
fn json_for_one_player_is_exactly_the_contract() {
    let cases = [
        (
            "merge --row 3,2,2,3 --table",
            r#""merge","items":[3,2,2,3],"answer":20,"moves":[1,3,2],"table":[[0,5,11,20],[0,4,11],[0,5],[0]]"#,
        ),
        (
            "ring --row 1,5,2 --table",
            r#""ring","items":[1,5,2],"answer":11,"moves":[3,2],"table":[[0,6,14],[0,7,11],[0,3,11]]"#,
        ),
        ("chain --piles 10,100,5,50", r#""chain","items":[10,100,5,50],"answer":7500,"moves":[1,2]"#),
        ("balloons --row 3,1,5,8", r#""balloons","items":[3,1,5,8],"answer":167,"moves":[2,3,1,4]"#),
        ("palindrome --row cbbd", r#""palindrome","items":"cbbd","answer":2,"moves":[2,3]"#),
    ];
    for (args, fields) in cases {
        let expected = format!("{{\"title\":null,\"problem\":{fields}}}\n");
        assert_eq!(run(&format!("solve --json --problem {args}")), (0, expected, String::new()));
    }
}

#[test]
fn the_problem_option_is_for_rows_that_name_none() {
    let problems = |options: &str| {
        let out = run(&format!("solve tests/data/format-2.stones --json{options}")).1;
        out.lines()
            .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()["problem"].take())
            .collect::<Vec<_>>()
    };
    assert_eq!(problems(" --problem ring"), ["ring", "merge", "ring", "chain", "balloons", "palindrome"]);
    assert!(problems("")[0].is_null());
}

#[test]
fn text_for_one_player_has_the_answer_the_way_and_greedys_result() {
    let expected = "Piles (4): [3, 2, 2, 3]\nThe least cost is 20.\nJoin them as ((3, 2), (2, 3)).\n\
                    Greedy pays 21, and so misses the best.\n";
    assert_eq!(run("solve --problem merge --row 3,2,2,3").1, expected);
    let table = " l\\r   1   2   3\n   1   0  11\n   2       0  11\n";
    assert!(run("solve --problem ring --row 5,6 --table").1.ends_with(table));
    let (status, out, _) = run_with_input("solve - --problem palindrome", "\u{1b}[2J\u{1b}");
    assert!(status == 0 && !out.contains('\u{1b}'));
}

#[test]
fn text_follows_the_language() {
    assert!(run("solve --piles 1,2,4,3").1.contains("It is a draw, 5 to 5."));
    assert!(run("solve --piles 2,1,5,3 --lang zh-Hans").1.contains("先手"));
    assert!(run("solve --help --lang zh-Hant").1.contains("檔案"));
}

#[test]
fn past_the_tables_limit_there_is_a_verdict_and_a_reason() {
    let (status, out, notice) = run_with_input("solve - --json --table", &"1 ".repeat(5001));
    assert!(
        status == 0
            && out.ends_with("\"best\":[\"left\",\"right\"],\"moves\":null,\"table\":null}\n")
            && notice.contains("5,000")
    );
    let (status, _, refusal) = run_with_input("match - --first greedy --second greedy", &"1 ".repeat(5001));
    assert!(status == 1 && refusal.contains("5,000"));
}

#[test]
fn an_ambiguous_column_says_how_to_switch() {
    let (_, out, notice) = run_with_input("solve - --json", "2\n7\n8\n");
    assert!(out.contains("[7,8]") && notice.contains("--first-number pile"));
    let (_, out, notice) = run_with_input("solve - --json --first-number pile", "2\n7\n8\n");
    assert!(out.contains("[2,7,8]") && notice.is_empty());
}

#[test]
fn a_line_that_may_start_with_its_count_says_how_to_switch() {
    let (_, out, notice) = run("solve --json --piles 5,7,12,4,9,1");
    assert!(out.contains("[5,7,12,4,9,1]") && notice.contains("--first-number count"));
    let (_, out, notice) = run("solve --json --piles 5,7,12,4,9,1 --first-number count");
    assert!(out.contains("[7,12,4,9,1]") && notice.is_empty());
}

#[test]
fn every_warning_is_printed() {
    let (_, out, notices) = run_with_input("solve - --json", "Name,Stones\nred,5\nblue,3\nTotal,8\n");
    assert!(out.contains("[5,3]") && notices.contains("“Total”") && notices.contains("“Stones”"));
}

#[test]
fn strategies_play_and_seeds_deal_the_same_rows_in_every_release() {
    let greedy = run("match --piles 4,1,2,10 --first greedy --second greedy --json").1;
    assert_eq!(greedy, "{\"piles\":[4,1,2,10],\"moves\":\"RLRL\",\"first\":12,\"second\":5,\"margin\":7}\n");
    let dealt =
        ["easy", "medium", "hard", "expert"].map(|level| run(&format!("deal --level {level} --count 6 --seed 42")).1);
    assert_eq!(
        dealt,
        ["[2, 6, 2, 5, 6, 8]\n", "[6, 12, 9, 6, 9, 11]\n", "[8, 4, 5, 13, 9, 8]\n", "[1, 2, 15, 14, 4, 3]\n"]
    );
    assert!(run("match --piles 1,2,3,4,5,6,7,8 --first random --second random --seed 1 --json").1.contains("RLLRLLLL"));
}

#[test]
fn a_date_deals_its_puzzle_with_the_par_that_solve_gives() {
    let json = |args: &str| serde_json::from_str::<serde_json::Value>(&run(args).1).unwrap();
    assert_eq!(
        run("deal --daily 2026-12-25 --json").1.trim_end(),
        r#"{"date":"2026-12-25","problem":"balloons","items":[7,2,8,6,6],"par":785}"#
    );
    for day in 1..=7 {
        let daily = json(&format!("deal --daily 2027-03-0{day} --json"));
        let solved = json(&format!(
            "solve --problem {} --row {} --json",
            daily["problem"].as_str().unwrap(),
            daily["items"].to_string().trim_matches('"')
        ));
        assert_eq!(&daily["par"], solved.get("answer").unwrap_or(&solved["margin"]), "{daily}");
    }
    let today = json("deal --daily --json");
    assert_eq!(today, json(&format!("deal --daily {} --json", today["date"].as_str().unwrap())));
}

#[test]
fn refusals_have_their_status_and_name_their_cause() {
    let long = format!("--piles {}", ["1"; 101].join(","));
    let refusals = [
        ("solve --piles 1,x".into(), 1, "“x”"),
        ("solve no-such-file".into(), 1, "no-such-file"),
        ("match --piles 1,2,3 --first parity --second greedy".into(), 1, "even count"),
        ("deal --level expert --count 4".into(), 1, "at least 6"),
        ("deal --level easy --count 102".into(), 1, "100"),
        ("deal --daily 2026-02-30".into(), 1, "2026-02-30"),
        ("deal --daily 2026-12-25 --problem merge".into(), 1, "balloons"),
        (format!("export {long} --out a.png"), 1, "100"),
        (format!("export {long} --out a.pdf --what slides"), 1, "20"),
        ("export --piles 1,2 --out a.svg --what slides".into(), 1, ".pdf"),
        ("export --piles 1,2 --out a.svg --step 4".into(), 1, "0 to 3"),
        ("export --piles 1,2 --out a.pdf --what slides --step 1".into(), 1, "table|tree"),
        ("export --piles 1,2 --out a.pdf --what worksheet --puzzle 2".into(), 1, "table|parity|tree|slides"),
        ("export --piles 1,2 --out a.svg --puzzle 0".into(), 1, "1 to 1"),
        ("export --piles 1,2 --out a.pdf --what slides --part questions".into(), 1, "--what worksheet"),
        ("export --piles 1,2 --out a.pdf --what worksheet --bare".into(), 1, "--what table"),
        ("export --piles 1,2,3,4,5,6,7,8,9,10 --out a.svg --what tree".into(), 1, "512"),
        ("export --out a.svg --what lesson".into(), 1, ".pdf"),
        ("export --out a.svg".into(), 2, "ROW"),
        ("export --piles 1,2 --out a.doc".into(), 1, ".svg"),
        ("solve --problem balloons --row 5000000000".into(), 1, "0 to 10,000"),
        ("match --problem merge --row 1,2 --first greedy --second greedy".into(), 1, "only for the stone game"),
        ("match tests/data/format-2.stones --first greedy --second greedy".into(), 1, "only for the stone game"),
        ("deal --problem chain --level easy --count 4".into(), 1, "only for the stone game"),
        ("solve --problem knapsack --row 1".into(), 2, "palindrome"),
        ("solve".into(), 2, "ROW"),
        ("deal --level impossible --count 4".into(), 2, "expert"),
    ];
    for (args, status, cause) in refusals {
        let (got, out, message) = run(&args);
        assert!(got == status && out.is_empty() && message.contains(cause), "{args}: {got} {message}");
    }
}

#[test]
fn an_export_counts_from_zero_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.svg");
    for (option, written, not_written) in [("", "f[1][2]", "dp["), (" --notation from-zero", "dp[0][1]", "f[")] {
        assert_eq!(run_with_input(&format!("export - --step 3 --out {}{option}", path.display()), "[2, 1]").0, 0);
        let svg = fs::read_to_string(&path).unwrap();
        assert!(svg.contains(written) && !svg.contains(not_written), "{svg}");
    }
}

#[test]
fn exports_carry_the_title_as_typed() {
    let folder = tempfile::tempdir().unwrap();
    let export = |name: &str, options: &str| {
        let path = folder.path().join(name);
        let puzzle = "[[puzzle]]\ntitle = '<b> &amp; \"石子\"'\npiles = [2, 1, 5, 3]\n";
        assert_eq!(
            run_with_input(&format!("export - --out {}{options}", path.display()), puzzle),
            (0, String::new(), String::new())
        );
        fs::read(path).unwrap()
    };
    for options in [" --step 8", " --what parity"] {
        let svg = String::from_utf8(export("a.svg", options)).unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        assert!(document.descendants().any(|node| node.text() == Some("<b> &amp; \"石子\"")));
    }
    let png = export("a.png", "");
    assert!(u32::from_be_bytes(png[16..20].try_into().unwrap()) >= 1600);
    let pages = |pdf: Vec<u8>| String::from_utf8_lossy(&pdf).matches("/MediaBox").count();
    assert_eq!(
        [pages(export("a.pdf", " --what slides")), pages(export("a.pdf", " --what worksheet --part both"))],
        [10, 2]
    );
}

#[test]
fn an_export_can_be_bare_a_part_of_a_worksheet_or_a_lesson_with_no_row() {
    let folder = tempfile::tempdir().unwrap();
    let export = |name: &str, options: &str| {
        let path = folder.path().join(name);
        assert_eq!(run(&format!("export --out {} {options}", path.display())), (0, String::new(), String::new()));
        String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned()
    };
    assert!(export("a.svg", "--row 2,1,5 --what tree").contains("Calls: 7."));
    assert!(!export("a.svg", "--row 2,1,5 --what tree --bare").contains("Calls"));
    let pages = |options: &str| export("a.pdf", options).matches("/MediaBox").count();
    let parts = ["questions", "key", "both"].map(|part| pages(&format!("--row 2,1,5 --what worksheet --part {part}")));
    assert_eq!(parts, [1, 1, 2]);
    assert!(pages("--what lesson --problem ring") > 5);
}

#[test]
fn a_worksheets_key_goes_beside_it_and_replaces_only_an_earlier_key() {
    let folder = tempfile::tempdir().unwrap();
    let [sheet, key, other] = ["week.3.pdf", "week.3-key.pdf", "other.pdf"].map(|name| folder.path().join(name));
    let export = |out: &Path, options: &str| run(&format!("export --what worksheet --out {} {options}", out.display()));
    let read = |path: &Path| fs::read(path).unwrap();
    for (row, replaced) in [("2,1,5", 0), ("4,7,1", 2)] {
        let (status, out, notice) = export(&sheet, &format!("--row {row}"));
        assert!(status == 0 && out.is_empty() && notice.contains("week.3-key.pdf"), "{notice}");
        assert_eq!(notice.matches("has been replaced").count(), replaced);
        for (part, file) in [("questions", &sheet), ("key", &key)] {
            export(&other, &format!("--row {row} --part {part}"));
            assert!(read(&other) == read(file), "{part}");
        }
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);

    // Questions under the key's name are somebody's work.
    export(&key, "--row 9,9 --part questions");
    let before = [read(&sheet), read(&key)];
    let (status, _, message) = export(&sheet, "--row 1,2");
    assert!(status == 1 && message.contains("is not a worksheet's key"), "{message}");
    assert!([read(&sheet), read(&key)] == before);
}

#[test]
fn a_worksheet_that_cannot_be_written_leaves_its_key_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let (sheet, key) = (folder.path().join("week.pdf"), folder.path().join("week-key.pdf"));
    let export = |row: &str| run(&format!("export --what worksheet --out {} --row {row}", sheet.display())).0;
    export("2,1,5");
    let before = fs::read(&key).unwrap();
    fs::remove_file(&sheet).unwrap();
    fs::create_dir(&sheet).unwrap();
    assert!(export("4,7,1") == 1 && fs::read(&key).unwrap() == before);
    fs::remove_file(&key).unwrap();
    assert!(export("4,7,1") == 1 && !key.exists());
}

#[test]
fn a_closed_pipe_is_no_crash() {
    let mut command = Command::new(BINARY);
    let mut child =
        command.args(["solve", "--table", "--piles", &"1 2 ".repeat(200)]).stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_one_sentence_points_to_solve() {
    let (status, _, message) = run("--piles 1,2");
    assert!(status == 1 && message.lines().count() == 1 && message.contains("stone-game solve"));
}

/// A limit on file size makes a real write fail half way, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.svg"), "old").unwrap();
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" export --piles 2,1,5,3 --out a.svg --lang en";
    let output = Command::new("sh").args(["-c", script, BINARY]).current_dir(&folder).output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("The disk is full"));
    assert_eq!(fs::read_to_string(folder.path().join("a.svg")).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

/// A limit on file size, with its signal left on, kills the program in the middle of a write.
#[cfg(unix)]
#[test]
fn a_later_save_clears_up_after_a_killed_one() {
    let folder = tempfile::tempdir().unwrap();
    let export = |limits: &str| {
        let script = format!("{limits} exec \"$0\" export --piles 2,1,5,3 --out a.svg");
        Command::new("sh").args(["-c", &script, BINARY]).current_dir(&folder).status().unwrap()
    };
    let names = || fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name()).collect::<Vec<_>>();
    assert!(!export("ulimit -c 0; ulimit -f 1;").success());
    assert!(names()[0].to_string_lossy().ends_with(".tmp"));
    assert!(export("").success());
    assert_eq!(names(), ["a.svg"]);
}

#[cfg(unix)]
mod permissions {
    use std::{
        fs,
        os::unix::{
            fs::{MetadataExt, PermissionsExt},
            process::CommandExt,
        },
        path::Path,
        process::Command,
    };

    const NOBODY: u32 = 65534;

    fn set_mode(path: &Path, mode: u32) {
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    }

    fn is_root() -> bool {
        tempfile::tempfile().unwrap().metadata().unwrap().uid() == 0
    }

    /// Exports over a file that holds `old`, and returns what it then holds and the refusal, if any.
    ///
    /// Root may write anywhere, so under root the export runs as another user, from a copy that this user can reach.
    fn export_over(old: &str, file_mode: u32, folder_mode: u32) -> (String, Option<String>) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a.svg");
        let copy = folder.path().join("stone-game");
        fs::write(&file, old).unwrap();
        set_mode(&file, file_mode);
        let owner_and_mode = || file.metadata().map(|file| [file.uid(), file.gid(), file.mode()]).unwrap();
        let before = owner_and_mode();
        assert!(Command::new("install").arg(super::BINARY).arg(&copy).status().unwrap().success());
        set_mode(folder.path(), folder_mode);
        let mut command = Command::new(copy);
        if is_root() {
            command.uid(NOBODY);
        }
        let output = command.args(["export", "--piles", "1,2", "--lang", "en", "--out"]).arg(&file).output().unwrap();
        set_mode(folder.path(), 0o755);
        assert_eq!(owner_and_mode(), before);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
        let refusal = (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap());
        (fs::read_to_string(&file).unwrap(), refusal)
    }

    #[test]
    fn a_read_only_folder_leaves_the_old_file_whole() {
        let (content, refusal) = export_over("old", 0o666, 0o555);
        assert_eq!(content, "old");
        assert!(refusal.unwrap().contains("read-only"));
    }

    #[test]
    fn a_file_that_only_others_may_write_is_not_replaced() {
        // The write bit is someone else's: the owner's under root, and otherwise the group's.
        let (content, refusal) = export_over("old", if is_root() { 0o644 } else { 0o464 }, 0o777);
        assert_eq!(content, "old");
        assert!(refusal.unwrap().contains("read-only"));
    }

    #[test]
    fn a_shared_file_is_saved_and_stays_its_owners() {
        for old in ["short".to_owned(), "long".repeat(100_000)] {
            let (content, refusal) = export_over(&old, 0o666, 0o777);
            assert_eq!(refusal, None);
            assert!(content.starts_with('<') && content.trim_end().ends_with("</svg>"));
        }
    }
}

/// `cargo install --git` looks for packages in every folder that is not hidden, and refuses to choose between two.
#[test]
fn the_app_is_the_only_package_that_an_install_finds() {
    fn manifests_in(folder: &Path) -> usize {
        let is_searched = |entry: &fs::DirEntry| {
            let name = entry.file_name();
            let is_built = name == "target" || name == "node_modules";
            entry.file_type().unwrap().is_dir() && !is_built && !name.to_string_lossy().starts_with('.')
        };
        let folders = fs::read_dir(folder).unwrap().map(Result::unwrap).filter(is_searched);
        usize::from(folder.join("Cargo.toml").exists())
            + folders.map(|entry| manifests_in(&entry.path())).sum::<usize>()
    }
    assert_eq!(manifests_in(Path::new(env!("CARGO_MANIFEST_DIR"))), 1);
}

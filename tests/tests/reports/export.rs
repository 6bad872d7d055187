use std::collections::HashMap;
use std::fs;

use framedata::lab::Lab;
use serde_json::{Value, json};

use crate::reports::cast::{BEFORE, ODD};
use crate::reports::{export, run, text};

fn rows(csv: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[test]
fn json_has_solved_values_in_exact_decimals() {
    let json = export(BEFORE, "json");
    assert!(json.starts_with("{\n  \"format\": \"framedata\",\n  \"version\": 1,\n"));
    // 0.3 + 1.0001 * 1.0501 + 0.4
    assert!(json.contains("\"max_range\": 1.75020501,"));

    let rook = &serde_json::from_str::<Value>(&json).unwrap()["fighters"][0];
    let kick = &rook["moves"][1];
    assert_eq!([&kick["recovery"], &kick["hitstun"], &kick["total"]], [18, 21, 29]);
    assert_eq!(rook["moves"][3]["hits"][1]["first_frame"], 18);
    assert_eq!(rook["rules"]["scaling"], json!([100, 80, 50]));
    assert_eq!(rook["combos"][0]["damage"], 20 + 72 + 25 + 35);
}

#[test]
fn json_is_its_snapshot_to_the_byte() {
    assert_eq!(export(BEFORE, "json"), include_str!("export.json").replace("\r\n", "\n"));
}

#[test]
fn json_has_all_that_version_1_had() {
    fn holds(today: &Value, then: &Value) -> bool {
        match (today, then) {
            (Value::Object(today), Value::Object(then)) => then.iter().all(|(key, it)| holds(&today[key], it)),
            (Value::Array(today), Value::Array(then)) => {
                today.len() == then.len() && today.iter().zip(then).all(|(today, then)| holds(today, then))
            }
            _ => today == then,
        }
    }
    let [today, then] =
        [&export(BEFORE, "json"), include_str!("version-1.json")].map(|it| serde_json::from_str(it).unwrap());
    assert!(holds(&today, &then));
}

#[test]
fn json_has_every_plain_field() {
    let today: Value = serde_json::from_str(&export(BEFORE, "json")).unwrap();
    for (exported, original) in today["fighters"][0]["moves"].as_array().unwrap().iter().zip(BEFORE[0].moves()) {
        for field in original.plain_fields() {
            assert_eq!(exported[field.key].to_string(), field.value.unwrap_or_default().to_string(), "{}", field.key);
        }
    }
}

#[test]
fn every_json_field_is_documented() {
    fn check(value: &Value, manual: &str) {
        for (key, member) in value.as_object().into_iter().flatten() {
            assert!(manual.contains(&format!("`{key}`")), "`{key}` is not documented");
            if key != "numbers" {
                check(member, manual);
            }
        }
        value.as_array().into_iter().flatten().for_each(|item| check(item, manual));
    }
    for json in [export(BEFORE, "json"), export(roster::ROSTER, "json")] {
        check(&serde_json::from_str(&json).unwrap(), include_str!("../../../docs/export-format.md"));
    }
}

#[test]
fn csv_has_a_row_a_move() {
    let rows = rows(&export(BEFORE, "csv"));
    let keys: Vec<_> = rows.iter().map(|row| &row["key"]).collect();
    assert_eq!(keys, ["jab", "kick", "bolt", "drill", "dash", "jab", "kick"]);
    assert_eq!([&rows[3]["numbers.juggle"], &rows[3]["on_hit"], &rows[3]["knockdown"]], ["2", "", "20"]);
    assert_eq!([&rows[4]["startup"], &rows[4]["total"]], ["", "15"]);
}

#[test]
fn csv_keeps_text_as_text_and_numbers_as_numbers() {
    let rows = rows(&export(&[ODD], "csv"));
    assert_eq!([&rows[0]["input"], &rows[0]["on_block"]], ["'-3", "-3"]);
    assert_eq!([&rows[1]["name"], &rows[1]["input"]], ["'=SUM(A1)|x", "'@home"]);
    assert_eq!([&rows[2]["name"], &rows[2]["input"]], ["'+1, \"or\" so", "' =1"]);
}

#[test]
fn markdown_tables_survive_any_name() {
    let markdown = export(&[ODD], "markdown");
    let columns = |row: &str| row.replace("\\\\", "").replace("\\|", "").matches('|').count();
    let widths: Vec<_> = markdown.lines().filter(|line| line.starts_with('|')).map(columns).collect();
    assert_eq!(widths, [15; 6]);
    assert!(markdown.contains(r"| \<script\> |") && markdown.contains(r"| =SUM(A1)\|x |"));
}

#[test]
fn an_output_file_takes_its_format_from_its_extension() {
    let folder = tempfile::tempdir().unwrap();
    for (name, format) in [("a.CSV", "csv"), ("a.md", "markdown"), ("a.json", "json")] {
        let file = folder.path().join(name);
        run(BEFORE, &["export", "-o", text(&file)]).text();
        assert_eq!(fs::read_to_string(file).unwrap(), export(BEFORE, format));
    }
}

#[test]
fn a_place_that_cannot_be_written_is_named() {
    let (folder, lab) = (tempfile::tempdir().unwrap(), Lab::new().fighters(BEFORE));
    run(&lab, &["export", "-o", text(folder.path())]).assert_refused("is not a regular file");
    run(&lab, &["site", text(&folder.path().join("missing/a.html"))]).assert_refused("cannot write");
}

/// The test runs itself again under a limit on file size, so the write fails part of the way through.
#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_file_whole() {
    if let Ok(file) = std::env::var("LIMITED_FILE") {
        let lab = Lab::new().fighters(BEFORE);
        run(&lab, &["site", &file]).assert_refused("cannot write");
        return run(&lab, &["export", "-o", &file]).assert_refused("cannot write");
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("report");
    fs::write(&file, "as it was").unwrap();
    let limited = std::process::Command::new("sh")
        .args(["-c", "trap '' XFSZ; ulimit -f 2; exec \"$0\" a_failed_write_leaves_the_file_whole"])
        .arg(std::env::current_exe().unwrap())
        .env("LIMITED_FILE", &file)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&limited.stdout).contains("ok. 1 passed"), "{limited:?}");
    assert_eq!(fs::read_to_string(file).unwrap(), "as it was");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

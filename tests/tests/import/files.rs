//! Files as people save them, and those that are refused.

use std::fs::File;

use crate::import::workbook::{DATE, ods, ods_of, xlsx, xlsx_parts, zipped};
use crate::import::{HEADER, assert_has, import, import_with, refusal, try_files};
use crate::run::Program::Framedata;
use crate::run::run;

const CLEAN: &str = "\
Move,Startup,Active,Recovery,On block,On hit,Range,Damage,Guard
Jab,4,3,8,-1,5,0.95,1200,High
Spin,9,2(4)3,20,-8,KD +30,1.275,40*60,Low
";

#[test]
fn a_file_as_people_save_it_gives_the_clean_files_module() {
    let rows = &CLEAN[CLEAN.find('\n').unwrap()..];
    let variants = [
        CLEAN.replace(',', ";").replace('.', ",").replace("1200", "1.200").replace(";4;", ";4,0;").into_bytes(),
        CLEAN.replace(',', "\t").into(),
        CLEAN.replace("0.95", "9.5E-01").replace("1200", "1.2E+03").into(),
        CLEAN.replace(',', " | ").into(),
        CLEAN.replace(',', " , ").replace('\n', "\u{a0}\n").into(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('\n', ",,\n\n").into(),
        CLEAN.replace("1200", "\"1,200\"").replace("High", "HIGH").replace("KD", "kd").into(),
        format!("\u{feff}{CLEAN}").into(),
        format!("\u{feff}{}", CLEAN.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("sep=,\nKite; her moves; all of them\n\n{CLEAN}").into(),
        format!("{}{rows}", CLEAN.lines().next().unwrap().to_uppercase()).into(),
        xlsx(&[("Sheet1", CLEAN)]),
        ods(&[("Kite", CLEAN)]),
    ];
    let clean = import(CLEAN);
    assert_eq!(clean.cast(), ["Kite: Jab, Spin"]);
    for variant in variants {
        assert_eq!(import(&variant).module, clean.module, "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn a_workbook_has_a_fighter_for_each_sheet_and_its_dates_are_no_frames() {
    let (kite, hawk) =
        (format!("{HEADER}\nJab,4,3,8,-1,5"), format!(",Title\n,{HEADER}\n,Peck,4,3,8,-1,5\n,Wing,4,{DATE},8,-1,5"));
    let sheets = [("Read me", "Notation,Meaning\nStartup,The first active frame"), ("Kite", &kite), ("Hawk", &hawk)];
    for workbook in [xlsx(&sheets), ods(&sheets)] {
        let imported = try_files(&[("cast.bin", &workbook)], &[]).unwrap();
        assert_eq!(imported.cast(), ["Kite: Jab", "Hawk: Peck, Wing"]);
        assert_has(&imported.module, &["/// Active: 2025-06-07", "startup: 4, active: 1?,"]);
    }
}

#[test]
fn a_text_that_cannot_be_read_as_it_was_meant_names_the_cause() {
    let utf16: Vec<_> = CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_has(&refusal(utf16, &[]), &["Kite.csv` is not UTF-8 text, from line 1"]);
    assert_has(
        &refusal([CLEAN.as_bytes(), b"Entr\xe9e,4,3,8,-1,5"].concat(), &[]),
        &["not UTF-8 text, from line 4", "`--encoding windows-1252`"],
    );
    assert_has(&refusal(CLEAN.replace("Jab", "\"Jab"), &[]), &["has a quote in row 2 that is never closed"]);
    assert_has(&refusal(b"\xd0\xcf\x11\xe0", &[]), &["is an old `.xls` workbook"]);
    assert_has(&refusal(&xlsx(&[("Kite", CLEAN)])[..200], &[]), &["is no `.xlsx` or `.ods` workbook"]);
    assert_has(&refusal(ods_of(r#"<table:table table:name="Kite">"#), &[]), &["it is cut short"]);

    let shifted = import(CLEAN.replace("2(4)3", "2,3"));
    assert_eq!(shifted.cast(), ["Kite: Jab"]);
    assert_has(&shifted.module, &["// Row 3: more cells than the header"]);
}

#[test]
fn a_quoted_cell_of_two_lines_is_no_ditto_mark() {
    let imported = import("Move\tNotes\tStartup\nJab\t\"one\ntwo\"\t4");
    assert_eq!((imported.named("Jab").notes(), imported.named("Jab").startup()), ("one two", 4));
}

#[test]
fn an_old_encoding_can_be_named() {
    for (encoding, name, bytes) in [("windows-1252", "Entrée", &b"Entr\xe9e"[..]), ("shift_jis", "波", b"\x94\x67")] {
        let imported = import_with([b"Move,Startup\n", bytes, b",4"].concat(), &["--encoding", encoding]);
        assert_eq!(imported.cast(), [format!("Kite: {name}")]);
    }
    assert_has(&refusal(CLEAN, &["--encoding", "klingon"]), &["write an encoding's name"]);
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huge.csv");
    File::create(&path).unwrap().set_len((64 << 20) + 1).unwrap();
    assert_has(&run(Framedata, &["import", path.to_str().unwrap()]).errors, &["holds more than the limit of 64 MB"]);
    assert_has(&refusal("x\n".repeat(250_001), &[]), &["more than the limit of 250000 rows"]);
}

#[test]
fn a_workbook_that_stands_for_far_more_than_its_size_is_refused() {
    let table = |rows: u32, columns: u32, text: &str| {
        ods_of(&format!(
            r#"<table:table table:name="A"><table:table-row table:number-rows-repeated="{rows}"><table:table-cell
               table:number-columns-repeated="{columns}" office:value-type="string">{text}</table:table-cell></table:table-row></table:table>"#
        ))
    };
    let with_strings = |rows: String, strings: String| {
        zipped(&[xlsx_parts(&[("A", rows)]), vec![("xl/sharedStrings.xml".into(), strings)]].concat())
    };
    let long_string = format!("<sst><si><t>{}</t></si></sst>", "x".repeat(1 << 20));
    // Each part's size is declared, once before it and once in the directory.
    let mut declared_huge = zipped(&[("filler".into(), "x".repeat(0x1234))]);
    while let Some(size) = declared_huge.windows(4).position(|bytes| bytes == 0x1234_u32.to_le_bytes()) {
        declared_huge[size + 3] = 0x7f;
    }
    for workbook in [
        declared_huge,
        table(100_000, 1_000, "x"),
        table(1_000, 1, &"x".repeat(1 << 20)),
        table(1, 1, r#"<text:s text:c="2000000000"/>"#),
        with_strings(String::new(), r#"<sst uniqueCount="99999999999999"></sst>"#.into()),
        with_strings(r#"<row><c t="s"><v>0</v></c></row>"#.repeat(100), long_string),
    ] {
        assert_has(&refusal(workbook, &[]), &["more than the limit of"]);
    }
}

#[test]
fn a_stray_cell_in_the_far_corner_costs_nothing() {
    let cell = |text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    let rows: String =
        CLEAN.lines().map(|row| format!("<row>{}</row>", row.split(',').map(cell).collect::<String>())).collect();
    let corner = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    assert_eq!(import(zipped(&xlsx_parts(&[("Kite", rows + corner)]))).cast(), ["Kite: Jab, Spin"]);
}

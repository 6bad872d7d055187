//! What a workbook hides, merges or has not calculated, beyond the files in `sheets/`.

use crate::import::workbook::{ods_of, xlsx_parts, zipped};
use crate::import::{assert_has, import, refusal};

fn xlsx_row(attributes: &str, cells: &str) -> String {
    let cell = |text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    format!("<row {attributes}>{}</row>", cells.split(',').map(cell).collect::<String>())
}

#[test]
fn a_hidden_row_lends_nothing_to_the_rows_below() {
    let rows = [
        ("", "Fighter,Move,Startup,Notes"),
        ("", "Kite,Jab,4,Fast"),
        (r#"hidden="1""#, "Secret,Peck,3,Cut"),
        ("", ",Wing,9,〃"),
        (r#"ht="0""#, "Kite,Old,2,"),
    ];
    let imported = import(zipped(&xlsx_parts(&[("A", rows.map(|(how, cells)| xlsx_row(how, cells)).concat())])));
    assert_eq!(imported.cast(), ["Kite: Jab", "Unnamed: Wing"]);
    assert!(!["Secret", "Cut", "Old"].iter().any(|secret| imported.module.contains(secret)));
    assert_has(&imported.summary, &["Passed over: 2 hidden rows\n"]);
}

#[test]
fn a_refusal_says_that_something_is_hidden() {
    let rows = xlsx_row(r#"hidden="1""#, "Move,Startup") + &xlsx_row("", "Jab,4");
    assert_has(&refusal(zipped(&xlsx_parts(&[("A", rows)])), &[]), &["no header", "note: Passed over: 1 hidden row"]);
}

#[test]
fn an_ods_hides_and_merges_alike() {
    let cell = |text: &str| match text {
        "" => "<table:covered-table-cell/>".to_owned(),
        _ => {
            let (text, rows) = text.split_once('v').filter(|(_, rows)| *rows == "2").unwrap_or((text, "1"));
            let start = format!(r#"<table:table-cell table:number-rows-spanned="{rows}" office:value-type="string">"#);
            format!("{start}<text:p>{text}</text:p></table:table-cell>")
        }
    };
    let row = |shown, cells: &str| {
        let cells: String = cells.split(',').map(cell).collect();
        format!(r#"<table:table-row table:visibility="{shown}">{cells}</table:table-row>"#)
    };
    let rows = [
        row("visible", "Move,Startup,On block,Notes"),
        row("collapse", "Old,2,-1,x"),
        row("visible", "Jab,4,-3v2,Secret"),
        row("visible", "Kick,7,,Secret"),
    ];
    let (rows, columns) = (
        rows.concat(),
        r#"<table:table-column table:number-columns-repeated="3"/><table:table-column table:visibility="collapse"/>"#,
    );
    let imported = import(ods_of(&format!(
        r#"<style:style style:name="off" style:family="table"><style:table-properties table:display="false"/></style:style>
           <table:table table:name="Secret" table:style-name="off">{rows}</table:table>
           <table:table table:name="Kite">{columns}{rows}</table:table>"#
    )));
    assert_eq!(imported.cast(), ["Kite: Jab, Kick"]);
    assert_eq!(imported.all_frames(), ["4 1? 20? -3 +0?", "7 1? 20? -3 +0?"]);
    assert!(!imported.module.contains("Secret"));
    assert_has(&imported.summary, &["Passed over: 1 hidden sheet, 1 hidden row, 1 hidden column\n"]);
}

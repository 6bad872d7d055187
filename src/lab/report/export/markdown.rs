//! The Markdown export.

use std::io::{self, Write};

use crate::lab::report::columns::{self, COLUMNS};
use crate::lab::report::text::{markdown, paragraphs};
use crate::{Fighter, Move, Untyped};

pub fn write(fighters: &[Fighter<'_, Untyped>], out: &mut dyn Write) -> io::Result<()> {
    let headings: Vec<_> = COLUMNS.iter().map(|column| column.title).collect();
    let alignments: Vec<_> = COLUMNS.iter().map(|column| if column.is_number { "--:" } else { "---" }).collect();

    writeln!(out, "# Frame data")?;
    for fighter in fighters {
        writeln!(out, "\n## {}\n", markdown(fighter.name()))?;
        for paragraph in notes(fighter.notes()) {
            writeln!(out, "{paragraph}\n")?;
        }
        writeln!(out, "| Move | Input | {} | Cancels | Notes |", headings.join(" | "))?;
        writeln!(out, "| --- | --- | {} | --- | --- |", alignments.join(" | "))?;
        for mv in fighter.moves() {
            let mut cells = vec![markdown(mv.name()), markdown(mv.input().unwrap_or_default())];
            cells.extend(COLUMNS.iter().map(|column| columns::text((column.cell)(mv))));
            cells.extend([names(mv.cancels(), ", "), notes(mv.notes()).join("<br>")]);
            writeln!(out, "| {} |", cells.join(" | "))?;
        }
        if fighter.combos().len() > 0 {
            writeln!(out, "\n| Combo | Route | Damage | Tightest link |\n| --- | --- | --: | --: |")?;
        }
        for combo in fighter.combos() {
            let link = combo.tightest_link().map(|window| window.to_string()).unwrap_or_default();
            let route = names(combo.moves(), " → ");
            writeln!(out, "| {} | {route} | {} | {link} |", markdown(combo.key()), combo.damage())?;
        }
    }
    Ok(())
}

fn notes(text: &str) -> Vec<String> {
    paragraphs(text).iter().map(|paragraph| markdown(paragraph)).collect()
}

fn names<'a>(moves: impl Iterator<Item = Move<'a, Untyped>>, separator: &str) -> String {
    moves.map(|mv| markdown(mv.name())).collect::<Vec<_>>().join(separator)
}

//! What to say of a value that is not of its field's kind.

use framedata_core::schema::Kind;
use framedata_core::{Problem, Tag};

use crate::{Form, Node};

pub fn wrong_kind(node: &Node<'_>, kind: &Kind, key: &str) -> Problem {
    let takes = format!("`{key}` takes {}", kind.description());
    if let Form::Expression = node.form {
        return expression(kind, takes);
    }
    let problem = Problem::new(Tag::Field, takes);
    match (&node.form, kind) {
        _ if node.is_none() => problem.note("it cannot be cleared with `none`"),
        (Form::Rest, _) => problem.note("`..` stands for the inherited list only in `cancels`").help("remove it"),
        (Form::Name("true" | "false"), Kind::Int(..) | Kind::Length(..)) => {
            problem.help("write how many, or leave the field out")
        }
        (Form::Name(_) | Form::Path(_), Kind::Int(..) | Kind::Length(..) | Kind::Block(_) | Kind::Frames) => {
            not_a_constant(problem)
        }
        (Form::Name(name), Kind::Text) => problem.help(format!("write `\"{name}\"`")),
        (Form::Text(_), Kind::Name(_) | Kind::Choice(_) | Kind::Cancel | Kind::CancelTarget | Kind::Path)
        | (Form::Text(_), Kind::Int(..) | Kind::Length(..) | Kind::NamedFrames(..)) => {
            problem.help("remove the quotes")
        }
        (Form::Number(frame), Kind::Frames) => problem.help(format!("write `{frame}..={frame}` for that one frame")),
        (_, Kind::List(..)) => problem.help("put the items in brackets: `[..]`"),
        _ => problem,
    }
}

fn expression(kind: &Kind, takes: String) -> Problem {
    let problem = Problem::new(Tag::Syntax, "expected a plain value, not an expression");
    match kind {
        Kind::Int(..) | Kind::Length(..) | Kind::NamedFrames(..) => not_a_constant(problem),
        Kind::Name(_) | Kind::Cancel | Kind::CancelTarget => {
            problem.help("write one name; in a list, put commas between names")
        }
        _ => problem.help(takes),
    }
}

fn not_a_constant(problem: Problem) -> Problem {
    problem
        .note("the block is solved and checked before Rust evaluates any constant or expression")
        .help("write the value out; to share one, use the rules' `defaults`, or `like`")
}

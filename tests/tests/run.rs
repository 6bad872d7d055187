//! Runs the lab or the `framedata` command in this process.

use std::process::ExitCode;

use framedata::Fighter;
use framedata::lab::Lab;
use serde_json::Value;

/// What answers: a [`Lab`], some fighters, or [`Program::Framedata`].
pub enum Program<'a> {
    Lab(Lab<'a>),
    /// The `framedata` command.
    Framedata,
}

impl<'a> From<&Lab<'a>> for Program<'a> {
    fn from(lab: &Lab<'a>) -> Self {
        Self::Lab(lab.clone())
    }
}

impl<'a, R> From<&[Fighter<'a, R>]> for Program<'a> {
    fn from(roster: &[Fighter<'a, R>]) -> Self {
        Self::Lab(Lab::new().fighters(roster))
    }
}

impl<'a, R, const N: usize> From<&[Fighter<'a, R>; N]> for Program<'a> {
    fn from(roster: &[Fighter<'a, R>; N]) -> Self {
        roster[..].into()
    }
}

/// A command line: a text that is split at its spaces, or a list of arguments.
pub trait Arguments {
    fn list(&self) -> Vec<&str>;
}

impl Arguments for str {
    fn list(&self) -> Vec<&str> {
        self.split_whitespace().collect()
    }
}

impl Arguments for String {
    fn list(&self) -> Vec<&str> {
        self[..].list()
    }
}

impl Arguments for [&str] {
    fn list(&self) -> Vec<&str> {
        self.to_vec()
    }
}

impl<const N: usize> Arguments for [&str; N] {
    fn list(&self) -> Vec<&str> {
        self.to_vec()
    }
}

impl Arguments for Vec<&str> {
    fn list(&self) -> Vec<&str> {
        self.clone()
    }
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub code: ExitCode,
    pub out: String,
    pub errors: String,
}

pub fn run<'a>(program: impl Into<Program<'a>>, arguments: &(impl Arguments + ?Sized)) -> Outcome {
    let (arguments, mut out, mut errors) = (arguments.list(), Vec::new(), Vec::new());
    // Shown only when the test fails.
    println!("running {:.200}", arguments.join(" "));
    let code = match program.into() {
        Program::Lab(lab) => lab.run(arguments, &mut out, &mut errors),
        Program::Framedata => framedata_cli::run(arguments, &mut out, &mut errors),
    };
    Outcome { code, out: String::from_utf8(out).unwrap(), errors: String::from_utf8(errors).unwrap() }
}

/// The answer with `--format json`.
#[track_caller]
pub fn run_json<'a>(program: impl Into<Program<'a>>, arguments: &(impl Arguments + ?Sized)) -> Value {
    run(program, &[&arguments.list()[..], &["--format", "json"]].concat()).json()
}

impl Outcome {
    /// The answer of a run that must have succeeded, with nothing on the side.
    #[track_caller]
    pub fn text(self) -> String {
        assert_eq!((self.code, self.errors.as_str()), (ExitCode::SUCCESS, ""));
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    /// That the input was turned down for this cause, with no answer.
    #[track_caller]
    pub fn assert_refused(self, cause: &str) {
        assert_eq!((self.code, self.out.as_str()), (ExitCode::from(2), ""), "{}", self.errors);
        assert!(self.errors.starts_with("error: ") && self.errors.contains(cause), "no `{cause}` in: {}", self.errors);
    }
}

/// One field of each item of a JSON list.
pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

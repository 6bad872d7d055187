//! The program in a real window, on a display of its own, with keys from xdotool.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// As Xvfb stores them: blue, green, red.
const HEALTH: [u8; 3] = [0x66, 0xd1, 0xff];
const ERROR: [u8; 3] = [0x70, 0x54, 0xff];

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[track_caller]
fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_so() {
        assert!(Instant::now() < deadline, "{what}");
        thread::sleep(Duration::from_millis(100));
    }
}

#[test]
#[ignore = "needs Xvfb, Mesa and xdotool"]
fn keys_take_health_and_a_mistake_is_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let (file, ash) = (folder.path().join("ash.rs"), include_str!("../../roster/src/ash.rs"));
    fs::write(&file, ash).unwrap();

    let mut xvfb = Command::new("Xvfb");
    xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x760x24", "-fbdir"]).arg(folder.path());
    let mut xvfb = Running(xvfb.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
    let display = format!(":{}", BufReader::new(xvfb.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
    let xdotool = |arguments: &str| {
        let status = Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &display).status();
        assert!(status.expect("xdotool is installed").success(), "{arguments}");
    };
    // Only a health bar, or the frame around an error, has such long runs of its colour.
    let runs_of = |colour: [u8; 3]| -> usize {
        let screen = fs::read(folder.path().join("Xvfb_screen0")).unwrap();
        let pixels: Vec<_> = screen.as_rchunks::<4>().1.iter().map(|pixel| pixel[..3] == colour).collect();
        pixels.chunk_by(PartialEq::eq).filter(|run| run[0] && run.len() > 200).map(<[_]>::len).sum()
    };

    let mut dojo = Command::new(env!("CARGO_BIN_EXE_framedata-dojo"));
    let _dojo = Running(dojo.arg(&file).env("DISPLAY", &display).env("LIBGL_ALWAYS_SOFTWARE", "1").spawn().unwrap());
    eventually("no health bar is drawn", || runs_of(HEALTH) > 0);
    xdotool("search --name dojo windowfocus --sync");
    let full = runs_of(HEALTH);

    xdotool("key 5 keydown d");
    eventually("no hit lands", || {
        xdotool("key h");
        (1..full * 9 / 10).contains(&runs_of(HEALTH))
    });
    xdotool("keyup d");

    assert_eq!(runs_of(ERROR), 0);
    fs::write(&file, ash.replace("startup", "startp")).unwrap();
    eventually("no error is drawn", || runs_of(ERROR) > 0);
}

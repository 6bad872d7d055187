//! Opens the dojo in a window.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use framedata_dojo::{Dojo, Gamepads, WINDOW_SIZE};

/// A training room that plays a roster while you edit its files
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// A Rust file with `fighter!` blocks, or a folder of them
    #[arg(value_name = "PATH", default_value = "src")]
    roster: Vec<PathBuf>,
}

fn main() -> ExitCode {
    let mut dojo = match Dojo::open(&Arguments::parse().roster) {
        Ok(dojo) => dojo,
        Err(error) if error.problems().is_empty() => {
            eprintln!("{error}\nhelp: name the file or the folder that has your `fighter!` blocks");
            return ExitCode::from(2);
        }
        Err(error) => {
            eprintln!(
                "{error}\n\nThe dojo needs a roster without errors to start. Once it is open, it plays on through them."
            );
            return ExitCode::FAILURE;
        }
    };
    let mut gamepads = Gamepads::new().inspect_err(|error| eprintln!("warning: no gamepad can be read: {error}")).ok();

    let viewport = egui::ViewportBuilder::default().with_inner_size(WINDOW_SIZE).with_min_inner_size([960.0, 600.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let shown = eframe::run_ui_native("framedata dojo", options, move |ui, _| {
        if let Some(gamepads) = &mut gamepads {
            gamepads.poll(dojo.hands_mut());
        }
        dojo.ui(ui);
    });
    if let Err(error) = shown {
        eprintln!("error: the dojo cannot open a window: it needs a display with OpenGL (on Linux, X11 or XWayland)");
        // What comes before the cause is a place in winit's source.
        eprintln!("note: {}", error.to_string().rsplit(": ").next().unwrap_or_default());
        eprintln!("help: without a display, `framedata replay` plays a combo as text");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}

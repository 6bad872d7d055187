//! Times the room on a 70-move fighter, without a window: all of a frame but what the graphics driver does.

use std::error::Error;
use std::fmt::Write;
use std::time::{Duration, Instant};
use std::{fs, thread};

use cpu_time::ThreadTime;
use egui::{Context, Event, Key, Pos2, RawInput, Rect, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use framedata_dojo::{Dojo, WINDOW_SIZE};

const MOVES: usize = 70;
const SAVES: i32 = 100;
const FRAMES: usize = 3_600;

/// Ash and his echo, with more specials, and a jab of this `damage`.
fn roster(damage: i32) -> Result<String, Box<dyn Error>> {
    let (ash, mut specials) = (include_str!("../../roster/src/ash.rs"), String::new());
    for index in 0..MOVES - 14 {
        let motion =
            ["214", "421", "41236", "63214", "[4]6", "[2]8", "22", "632146", "214214", "46", "64", "28"][index / 5];
        let (button, startup, damage) = (["L", "M", "H", "P", "K"][index % 5], 8 + index % 9, 40 + index);
        writeln!(
            specials,
            "move special_{index} {{ class: special, clip: rush, input: \"{motion}{button}\", startup: {startup}, active: 3,
                on_block: -9, on_hit: {}, damage: {damage}, hitbox: {{ x: 0.3, y: 0.8, w: 0.9, h: 0.4 }}, cancels: [super] }}",
            index % 7
        )?;
    }
    Ok(ash.replacen("move dash", &(specials + "move dash"), 1).replacen("damage: 30", &format!("damage: {damage}"), 1))
}

/// That is the dummy with the most to do.
fn with_a_punishing_dummy(dojo: Dojo) -> Dojo {
    let mut harness = Harness::builder().with_size(WINDOW_SIZE).build_ui_state(|ui, dojo| dojo.ui(ui), dojo);
    for (role, label) in [(Role::ComboBox, "Dummy"), (Role::Button, "Punishes what it can")] {
        harness.get_by_role_and_label(role, label).click();
        harness.run_steps(2);
    }
    harness.into_state()
}

struct Bench {
    dojo: Dojo,
    context: Context,
    frames: usize,
}

impl Bench {
    /// Plays one frame of somebody who mashes, and gives its milliseconds of CPU time.
    fn frame(&mut self) -> f64 {
        const KEYS: [Key; 9] = [Key::D, Key::S, Key::G, Key::D, Key::R, Key::F, Key::A, Key::T, Key::H];
        self.frames += 1;
        let event = |beat: usize, pressed| {
            let key = KEYS[beat * beat / 7 % KEYS.len()];
            Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Default::default() }
        };
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, WINDOW_SIZE)),
            time: Some(self.frames as f64 / 60.0),
            events: vec![event(self.frames / 4, false), event(self.frames / 4 + 2, true)],
            ..RawInput::default()
        };
        let start = ThreadTime::now();
        let mut output = self.context.run_ui(input, |ui| self.dojo.ui(ui));
        output.textures_delta.clear();
        std::hint::black_box(self.context.tessellate(output.shapes, output.pixels_per_point));
        start.elapsed().as_secs_f64() * 1e3
    }
}

fn print_row(name: &str, mut times: Vec<f64>, budget: f64) {
    times.sort_by(f64::total_cmp);
    let [median, high, worst] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("| {name} | {median:.1} | {high:.1} | {worst:.1} | {budget:.1} |");
}

fn main() -> Result<(), Box<dyn Error>> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, roster(30)?)?;
    let mut bench =
        Bench { dojo: with_a_punishing_dummy(Dojo::open(&[file.path()])?), context: Context::default(), frames: 0 };
    assert_eq!(bench.dojo.room().cast()[0].move_count(), MOVES);

    // The first frames draw the fonts.
    (0..10).for_each(|_| _ = bench.frame());
    println!("| ms | median | 99th percentile | worst | budget |\n|---|---|---|---|---|");
    print_row("A frame, CPU time", (0..FRAMES).map(|_| bench.frame()).collect(), 1e3 / 60.0 / 4.0);
    let mut saves = Vec::new();
    for damage in 31..31 + SAVES {
        let (text, start) = (roster(damage)?, Instant::now());
        fs::write(&file, text)?;
        bench.frame();
        saves.push(start.elapsed().as_secs_f64() * 1e3);
        assert_eq!(bench.dojo.room().cast()[0].named("stand_light").damage(), damage);
        // Each save starts a search for the best routes, which would slow the next.
        thread::sleep(Duration::from_millis(250));
    }
    print_row("From a save to the end of the next frame, wall-clock", saves, 100.0);
    Ok(())
}

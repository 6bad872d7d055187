//! A dojo without a window, on a copy of a roster.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use egui::{Event, Key, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use framedata::play::{self, Match, Player};
use framedata::{Fighter, Untyped};
use framedata_dojo::{Dojo, WINDOW_SIZE};
use tempfile::TempDir;

pub const EMBERLINE: &str = "../roster/src";
const NEON: &str = "../roster/neon";

pub struct Visit {
    pub harness: Harness<'static, Dojo>,
    folder: TempDir,
}

impl Visit {
    /// Ash against Cinder.
    pub fn new() -> Self {
        Self::of(&read(Path::new(EMBERLINE).join("ash.rs")))
    }

    /// Rin against Goro.
    pub fn neon() -> Self {
        Self::of(&["rules", "rin", "goro", "vex"].map(|name| read(format!("{NEON}/{name}.rs"))).concat())
    }

    pub fn of(text: &str) -> Self {
        Self::on_a_display(text, 60.0)
    }

    pub fn on_a_display(text: &str, hertz: f32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("cast.rs"), text).unwrap();
        let dojo = Dojo::open(&[folder.path()]).unwrap();
        // The room never stops asking to be drawn, so there is no use in waiting for it to settle.
        let builder = Harness::builder().with_size(WINDOW_SIZE).with_step_dt(1.0 / hertz).with_max_steps(1);
        Self { harness: builder.build_ui_state(|ui, dojo| dojo.ui(ui), dojo), folder }
    }

    /// Walks the first player up to the second.
    pub fn close(mut self) -> Self {
        self.hold(&[Key::D], 40);
        self.wait(12);
        self
    }

    pub fn file(&self) -> PathBuf {
        self.folder.path().join("cast.rs")
    }

    /// Saves the file with the first `old` replaced, and lets one frame pass.
    pub fn edit(&mut self, old: &str, new: &str) {
        let text = read(self.file());
        assert!(text.contains(old), "no `{old}`");
        fs::write(self.file(), text.replacen(old, new, 1)).unwrap();
        self.wait(1);
    }

    pub fn wait(&mut self, frames: usize) {
        self.harness.run_steps(frames);
    }

    /// They reach the room with its next frame.
    pub fn keys(&mut self, keys: &[Key], pressed: bool) {
        let event =
            |&key| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Default::default() };
        self.harness.input_mut().events.extend(keys.iter().map(event));
    }

    pub fn hold(&mut self, keys: &[Key], frames: usize) {
        self.keys(keys, true);
        self.wait(frames);
        self.keys(keys, false);
    }

    pub fn tap(&mut self, key: Key) {
        self.hold(&[key], 1);
        self.wait(1);
    }

    pub fn click(&mut self, name: &str) {
        self.harness.get_all_by_label_contains(name).find(is_a_button).expect(name).click_accesskit();
        self.wait(1);
    }

    pub fn choose(&mut self, list: &str, option: &str) {
        self.harness.get_by_role_and_label(Role::ComboBox, list).click_accesskit();
        self.wait(2);
        self.harness.get_by_role_and_label(Role::Button, option).click();
        self.wait(2);
    }

    /// Opens the combos, once the search for routes has ended.
    pub fn open_show_me(&mut self) {
        self.click("Show me");
        self.wait(1);
        while self.says("Searching") {
            thread::yield_now();
            self.wait(1);
        }
    }

    /// Clicks a combo or a route, and gives the defender once it has been shown.
    pub fn watch(&mut self, name: &str) -> Player {
        self.click(name);
        self.wait(1);
        while self.says("Showing") {
            self.wait(10);
        }
        self.player(1)
    }

    pub fn says(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    pub fn game(&self) -> Match {
        *self.harness.state().room().game()
    }

    pub fn player(&self, side: usize) -> Player {
        *self.game().player(side)
    }

    pub fn fighter(&self, side: usize) -> Fighter<'_, Untyped> {
        self.harness.state().room().cast()[side]
    }

    /// The steps since the last reset, up to the ten seconds that the room remembers.
    pub fn steps(&self) -> usize {
        self.harness.state().room().recent_events().count() - 1
    }

    pub fn events(&self) -> Vec<play::Event> {
        let steps: Vec<_> = self.harness.state().room().recent_events().collect();
        steps.into_iter().rev().flatten().collect()
    }

    /// Each contact of a side's moves, as `jab hits` or `jab is blocked`.
    pub fn contacts(&self, side: usize) -> Vec<String> {
        let told = |event| match event {
            play::Event::Hit { attacker, id, .. } if attacker == side => Some((id, "hits")),
            play::Event::Blocked { attacker, id, .. } if attacker == side => Some((id, "is blocked")),
            _ => None,
        };
        let contacts = self.events().into_iter().filter_map(told);
        contacts.map(|(id, result)| format!("{} {result}", self.fighter(side).by_id(id).key())).collect()
    }

    /// Ash's link of a light into a medium, as hands would play it.
    pub fn play_the_link(&mut self) {
        self.tap(Key::F);
        self.wait(19);
        self.tap(Key::G);
        self.wait(45);
    }
}

pub fn is_a_button(node: &egui_kittest::Node) -> bool {
    use egui_kittest::kittest::NodeT;
    node.accesskit_node().role() == Role::Button
}

pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

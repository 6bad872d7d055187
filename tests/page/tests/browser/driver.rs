//! Chromium, used as a reader uses it, through ChromeDriver: `$CHROMEDRIVER`, or else `chromedriver` on the `PATH`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use fantoccini::actions::{Actions, InputSource, KeyAction, KeyActions, MouseActions, PointerAction, TouchActions};
use fantoccini::key::Key;
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::Runtime;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// 375 pixels wide, with touch.
    Phone,
    /// 1,280 pixels wide, with a mouse.
    Desk,
}

pub struct Browser {
    pub screen: Screen,
    client: Client,
    runtime: Runtime,
    _driver: Driver,
    folder: TempDir,
}

struct Driver(Child);

/// Runs `test` on each screen.
pub fn on_both(page: &str, test: impl Fn(&Browser)) {
    [Screen::Phone, Screen::Desk].into_iter().for_each(|screen| test(&Browser::new(page, screen)));
}

impl Browser {
    /// It serves a copy of `page` that also has `reader.js` and `layout.js`.
    pub fn new(page: &str, screen: Screen) -> Self {
        println!("on the {screen:?}");
        let folder = tempfile::tempdir().unwrap();
        let scripts = [include_str!("reader.js"), include_str!("layout.js")].concat();
        let page = page.replacen("<title>", &format!("<script>{{ {scripts} }}</script><title>"), 1);
        fs::write(folder.path().join("page.html"), page).unwrap();
        fs::write(folder.path().join("other.html"), "<!doctype html><title>Another site</title>").unwrap();

        let (driver, address) = Driver::start();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities([("goog:chromeOptions".to_owned(), options(screen, &folder))].into_iter().collect());
        let client = runtime.block_on(builder.connect(&address)).expect("Chromium starts; CHROMIUM can name it");
        Self { screen, client, runtime, _driver: driver, folder }
    }

    /// Goes to `address` as if it were typed.
    pub fn go(&self, address: &str) {
        self.visit(&format!("page.html{address}"));
    }

    /// Comes to `address` as if by a link from another site.
    pub fn open(&self, address: &str) {
        self.leave();
        self.go(address);
    }

    pub fn leave(&self) {
        self.visit("other.html");
    }

    fn visit(&self, file: &str) {
        self.runtime.block_on(self.client.goto(&format!("file://{}/{file}", self.folder.path().display()))).unwrap();
    }

    pub fn reload(&self) {
        self.runtime.block_on(self.client.refresh()).unwrap();
    }

    pub fn back(&self) {
        self.runtime.block_on(self.client.back()).unwrap();
    }

    pub fn forward(&self) {
        self.runtime.block_on(self.client.forward()).unwrap();
    }

    /// The value of a script's `expression`. It fails if the page has had an error, or has tried to make a request.
    #[track_caller]
    pub fn read<T: DeserializeOwned>(&self, expression: &str) -> T {
        let script = format!("with (reader) return (async () => [await ({expression}), errors])()");
        let answer = self.runtime.block_on(self.client.execute(&script, Vec::new())).unwrap();
        let (value, errors): (T, Vec<String>) = serde_json::from_value(answer).unwrap();
        assert_eq!(errors, [""; 0], "the page had errors");
        value
    }

    /// The text of each element that matches and is shown.
    #[track_caller]
    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.read(&format!("texts({selector:?})"))
    }

    #[track_caller]
    pub fn address(&self) -> String {
        self.read("location.hash")
    }

    /// Scrolls, if need be, to the first match whose text begins with `text`, and taps or clicks its middle.
    #[track_caller]
    pub fn tap(&self, selector: &str, text: &str) {
        self.tap_at(self.read(&format!("reach({selector:?}, {text:?})")));
    }

    pub fn tap_at(&self, [x, y]: [f64; 2]) {
        let steps = [
            PointerAction::MoveTo { duration: None, x, y },
            PointerAction::Down { button: 0 },
            PointerAction::Up { button: 0 },
        ];
        let actions: Actions = match self.screen {
            Screen::Phone => steps.into_iter().fold(TouchActions::new("finger".into()), InputSource::then).into(),
            Screen::Desk => steps.into_iter().fold(MouseActions::new("mouse".into()), InputSource::then).into(),
        };
        self.read::<()>("expectClick()");
        self.runtime.block_on(self.client.perform_actions(actions)).unwrap();
        self.read::<()>("clicked");
    }

    /// Follows a link of the menu, whose `group` a phone has to open first.
    #[track_caller]
    pub fn choose(&self, group: &str, link: &str) {
        if self.screen == Screen::Phone {
            self.tap("nav button", group);
        }
        self.tap("nav a", link);
    }

    pub fn write(&self, text: &str) {
        self.keys(text.chars().flat_map(stroke));
    }

    pub fn press(&self, key: Key, times: usize) {
        self.keys((0..times).flat_map(|_| stroke(key.into())));
    }

    pub fn shift_tab(&self, times: usize) {
        let (value, tabs) = (Key::Shift.into(), (0..times).flat_map(|_| stroke(Key::Tab.into())));
        self.keys([KeyAction::Down { value }].into_iter().chain(tabs).chain([KeyAction::Up { value }]));
    }

    fn keys(&self, steps: impl Iterator<Item = KeyAction>) {
        let actions = steps.fold(KeyActions::new("keyboard".into()), InputSource::then);
        self.runtime.block_on(self.client.perform_actions(actions)).unwrap();
    }
}

fn stroke(value: char) -> [KeyAction; 2] {
    [KeyAction::Down { value }, KeyAction::Up { value }]
}

fn options(screen: Screen, folder: &TempDir) -> Value {
    let mut flags = vec!["--headless", "--disable-gpu", "--disable-quic", "--disable-component-update"];
    // A tour changes the address faster than any reader.
    flags.extend(["--disable-smooth-scrolling", "--disable-ipc-flooding-protection"]);
    // Chromium will not start as root with its sandbox on.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&folder.path().metadata().unwrap()) == 0 {
        flags.push("--no-sandbox");
    }
    let metrics = match screen {
        Screen::Phone => json!({ "width": 375, "height": 667, "pixelRatio": 1, "touch": true, "mobile": true }),
        Screen::Desk => json!({ "width": 1280, "height": 720, "pixelRatio": 1, "touch": false, "mobile": false }),
    };
    let mut options = json!({ "args": flags, "mobileEmulation": { "deviceMetrics": metrics } });
    if let Ok(binary) = env::var("CHROMIUM") {
        options["binary"] = binary.into();
    }
    options
}

impl Driver {
    /// Also gives the address that it listens on.
    fn start() -> (Self, String) {
        let mut command = Command::new(env::var_os("CHROMEDRIVER").unwrap_or("chromedriver".into()));
        let child = command.arg("--port=0").stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut driver = Self(child.expect("ChromeDriver starts; set CHROMEDRIVER if it is not on the PATH"));
        let mut lines = BufReader::new(driver.0.stdout.as_mut().unwrap()).lines().map_while(Result::ok);
        let port = lines.find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")));
        let address = format!("http://127.0.0.1:{}", port.expect("ChromeDriver names its port"));
        (driver, address)
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.client.clone().close());
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

//! Chromium, used as a reader uses it, through ChromeDriver: `$CHROMEDRIVER`, or else `chromedriver` on the `PATH`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tempfile::TempDir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// 375 pixels wide, with touch.
    Phone,
    /// 1,280 pixels wide, with a mouse.
    Desk,
}

pub struct Browser {
    pub screen: Screen,
    /// The address of its WebDriver session.
    session: String,
    _driver: Driver,
    folder: TempDir,
}

struct Driver(Child);

/// By its code point in WebDriver.
#[derive(Clone, Copy)]
pub enum Key {
    Tab = 0xe004,
    Enter = 0xe007,
    Shift = 0xe008,
    Space = 0xe00d,
    Home = 0xe011,
    Left = 0xe012,
    Right = 0xe014,
    Down = 0xe015,
}

impl From<Key> for char {
    fn from(key: Key) -> Self {
        Self::from_u32(key as u32).unwrap()
    }
}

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
        let wanted = json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": options(screen, &folder) } } });
        let opened = post(&format!("{address}/session"), &wanted).expect("Chromium starts; CHROMIUM can name it");
        let session = format!("{address}/session/{}", opened["sessionId"].as_str().unwrap());
        Self { screen, session, _driver: driver, folder }
    }

    #[track_caller]
    fn send(&self, command: &str, parameters: &Value) -> Value {
        post(&format!("{}/{command}", self.session), parameters).unwrap()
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
        self.send("url", &json!({ "url": format!("file://{}/{file}", self.folder.path().display()) }));
    }

    pub fn reload(&self) {
        self.send("refresh", &json!({}));
    }

    pub fn back(&self) {
        self.send("back", &json!({}));
    }

    pub fn forward(&self) {
        self.send("forward", &json!({}));
    }

    /// The value of a script's `expression`. It fails if the page has had an error, or has tried to make a request.
    #[track_caller]
    pub fn read<T: DeserializeOwned>(&self, expression: &str) -> T {
        let script = format!("with (reader) return (async () => [await ({expression}), errors])()");
        let answer = self.send("execute/sync", &json!({ "script": script, "args": [] }));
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
        let steps = json!([
            { "type": "pointerMove", "x": x, "y": y },
            { "type": "pointerDown", "button": 0 },
            { "type": "pointerUp", "button": 0 },
        ]);
        let kind = if self.screen == Screen::Phone { "touch" } else { "mouse" };
        let pointer = json!({ "type": "pointer", "id": kind, "parameters": { "pointerType": kind }, "actions": steps });
        self.read::<()>("expectClick()");
        self.send("actions", &json!({ "actions": [pointer] }));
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
        let [down, up] = stroke(Key::Shift.into());
        self.keys([down].into_iter().chain((0..times).flat_map(|_| stroke(Key::Tab.into()))).chain([up]));
    }

    fn keys(&self, steps: impl Iterator<Item = Value>) {
        let keyboard = json!({ "type": "key", "id": "keyboard", "actions": Value::from_iter(steps) });
        self.send("actions", &json!({ "actions": [keyboard] }));
    }
}

fn stroke(key: char) -> [Value; 2] {
    ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }))
}

/// One WebDriver command: its value, or its error. A client library would bring an async runtime into every test build.
fn post(address: &str, parameters: &Value) -> Result<Value, Value> {
    let request = minreq::post(address).with_header("Content-Type", "application/json");
    let response = request.with_body(parameters.to_string()).send().expect("ChromeDriver answers");
    let value = serde_json::from_slice::<Value>(response.as_bytes()).unwrap()["value"].take();
    if response.status_code == 200 { Ok(value) } else { Err(value) }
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
        let _ = minreq::delete(&self.session).send();
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

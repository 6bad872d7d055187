//! A rust-analyzer process, and requests to it.

use std::fs::File;
use std::io::{BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, iter, thread};

use lsp_server::{ErrorCode, Message, Notification, Request, RequestId};
use serde_json::Value;

/// Long enough for the cold build of the macros on a busy machine.
const PATIENCE: Duration = Duration::from_secs(600);

pub struct Connection {
    server: Child,
    input: ChildStdin,
    messages: Receiver<Message>,
    requests: i32,
}

impl Connection {
    pub fn open(directory: &Path) -> Self {
        let program = env::var_os("FRAMEDATA_RUST_ANALYZER").unwrap_or("rust-analyzer".into());
        let mut server = Command::new(&program)
            .current_dir(directory)
            // The build that runs this may hold the lock on its own target directory.
            .env("CARGO_TARGET_DIR", directory.join("target"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(File::create(directory.join("server.log")).unwrap())
            .spawn()
            .unwrap_or_else(|error| panic!("cannot run {program:?}; set FRAMEDATA_RUST_ANALYZER: {error}"));
        let input = server.stdin.take().unwrap();
        let mut output = BufReader::new(server.stdout.take().unwrap());
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || iter::from_fn(|| Message::read(&mut output).ok()?).try_for_each(|it| sender.send(it)));
        Self { server, input, messages, requests: 0 }
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(Notification::new(method.to_owned(), params).into());
    }

    /// Asks again when the server drops a request because its state moved on, as an editor does.
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        const DROPPED: [i32; 2] = [ErrorCode::ContentModified as i32, ErrorCode::ServerCancelled as i32];
        loop {
            self.requests += 1;
            let id = RequestId::from(self.requests);
            self.send(Request::new(id.clone(), method.to_owned(), &params).into());
            let response = loop {
                match self.receive() {
                    Message::Response(response) if response.id == id => break response,
                    _ => {}
                }
            };
            match response.response_result {
                Ok(result) => return result,
                Err(error) if DROPPED.contains(&error.code) => {}
                Err(error) => panic!("{method} failed: {}", error.message),
            }
        }
    }

    /// The parameters of the next notification of `method`.
    pub fn wait_for(&mut self, method: &str) -> Value {
        loop {
            match self.receive() {
                Message::Notification(it) if it.method == method => return it.params,
                _ => {}
            }
        }
    }

    fn send(&mut self, message: Message) {
        let mut bytes = Vec::new();
        message.write(&mut bytes).unwrap();
        self.input.write_all(&bytes).expect(GONE);
    }

    fn receive(&mut self) -> Message {
        self.messages.recv_timeout(PATIENCE).expect(GONE)
    }
}

const GONE: &str = "rust-analyzer does not answer: see the project's server.log, or set FRAMEDATA_RUST_ANALYZER";

impl Drop for Connection {
    fn drop(&mut self) {
        // It may have gone already.
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

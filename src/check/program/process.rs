//! A process that cannot hold us up or fill our memory, and that ends with all its children when it is dropped.

use std::{
    io::{self, Read, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender},
    thread,
    time::Duration,
};

use super::clock::Clock;

/// How often a silent process is looked in on.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// Between closing its streams and ending, a process takes about this long.
const EXIT_INTERVAL: Duration = Duration::from_micros(200);
/// How long the last of its output may take to arrive once it has ended.
const DRAIN_TIME: Duration = Duration::from_secs(1);
/// Of each end of each stream. A Java stack overflow reports a thousand lines.
const KEPT_BYTES: usize = 128 << 10;
const FLOOD_BYTES: usize = 256 << 20;

/// The two ends of what came on one stream.
#[derive(Default)]
pub struct Stream {
    start: Vec<u8>,
    end: Vec<u8>,
    pub length: usize,
}

impl Stream {
    fn push(&mut self, bytes: &[u8]) {
        self.length += bytes.len();
        self.start.extend_from_slice(&bytes[..bytes.len().min(KEPT_BYTES - self.start.len())]);
        self.end.extend_from_slice(bytes);
        if self.end.len() > 2 * KEPT_BYTES {
            self.end.drain(..self.end.len() - KEPT_BYTES);
        }
    }

    pub fn start(&self) -> String {
        String::from_utf8_lossy(&self.start).into()
    }

    pub fn end(&self) -> String {
        String::from_utf8_lossy(&self.end).into()
    }
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// Why the wait for a process is over.
#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    Flooded,
    Cancelled,
}

pub struct Process {
    child: Child,
    is_stopped: bool,
    input: Option<Sender<String>>,
    chunks: Receiver<Chunk>,
    /// Both streams count from the last [`Process::send`].
    pub output: Stream,
    pub errors: Stream,
}

impl Process {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        family::set_apart(command);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (input, texts) = mpsc::channel::<String>();
        let (sender, chunks) = mpsc::sync_channel(16);
        let (output, errors) = Default::default();
        let mut process = Self { child, is_stopped: false, input: Some(input), chunks, output, errors };

        // Each pipe may block, so each has a thread, which ends when the pipe closes.
        let Child { stdin, stdout, stderr, .. } = &mut process.child;
        if let (Some(mut stdin), Some(stdout), Some(stderr)) = (stdin.take(), stdout.take(), stderr.take()) {
            thread::Builder::new().spawn(move || texts.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
            forward(stdout, Chunk::Output, sender.clone())?;
            forward(stderr, Chunk::Errors, sender)?;
        }
        Ok(process)
    }

    pub fn send(&mut self, text: String) {
        (self.output, self.errors) = Default::default();
        if let Some(input) = &self.input {
            // A process that has stopped reading is found out by the wait for it.
            let _ = input.send(text);
        }
    }

    pub fn printed_bytes(&self) -> usize {
        self.output.length + self.errors.length
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits until `find` finds something in its output.
    pub fn wait_for<T>(
        &mut self,
        find: impl Fn(&Stream) -> Option<T>,
        limit: Duration,
        clock: &Clock,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<T, Ending> {
        let mut deadline = clock.now() + limit;
        let mut status = None;
        loop {
            match self.chunks.recv_timeout(POLL_INTERVAL) {
                Ok(Chunk::Output(bytes)) => {
                    self.output.push(&bytes);
                    if let Some(found) = find(&self.output) {
                        return Ok(found);
                    }
                }
                Ok(Chunk::Errors(bytes)) => self.errors.push(&bytes),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => match status {
                    Some(status) => return Err(Ending::Exited(status)),
                    None => thread::sleep(EXIT_INTERVAL),
                },
            }
            if status.is_none()
                && let Ok(Some(exited)) = self.child.try_wait()
            {
                // A child that it left running would keep the streams open.
                self.stop();
                status = Some(exited);
                deadline = clock.now() + DRAIN_TIME;
            }
            if is_cancelled() {
                return Err(Ending::Cancelled);
            } else if self.printed_bytes() > FLOOD_BYTES {
                return Err(Ending::Flooded);
            } else if clock.now() >= deadline {
                return Err(status.map_or(Ending::OutOfTime, Ending::Exited));
            }
        }
    }

    /// Only once, since its number may then be given to another process.
    fn stop(&mut self) {
        if !std::mem::replace(&mut self.is_stopped, true) {
            family::kill(&mut self.child);
            // Both fail only if it has gone already.
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

fn forward(mut pipe: impl Read + Send + 'static, wrap: fn(Vec<u8>) -> Chunk, to: SyncSender<Chunk>) -> io::Result<()> {
    let pass_on = move || {
        let mut buffer = vec![0; 64 << 10];
        loop {
            match pipe.read(&mut buffer) {
                Ok(length @ 1..) if to.send(wrap(buffer[..length].into())).is_ok() => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => break,
            }
        }
    };
    thread::Builder::new().spawn(pass_on).map(drop)
}

/// A process together with those that it starts.
#[cfg(unix)]
mod family {
    use std::{
        os::unix::process::CommandExt,
        process::{Child, Command},
    };

    use rustix::process::{Pid, Signal, kill_process_group};

    pub fn set_apart(command: &mut Command) {
        command.process_group(0);
    }

    pub fn kill(child: &mut Child) {
        // It fails if none of them is left.
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
}

/// A browser starts no process.
#[cfg(target_arch = "wasm32")]
mod family {
    pub fn set_apart(_: &mut std::process::Command) {}

    pub fn kill(_: &mut std::process::Child) {}
}

#[cfg(windows)]
mod family {
    use std::{
        os::windows::process::CommandExt,
        process::{Child, Command},
    };

    const CREATE_NO_WINDOW: u32 = 0x0800_0000;

    pub fn set_apart(command: &mut Command) {
        command.creation_flags(CREATE_NO_WINDOW);
    }

    /// Windows finds the children only of a process that is still running.
    pub fn kill(child: &mut Child) {
        if let Ok(None) = child.try_wait() {
            let id = child.id().to_string();
            let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id]).creation_flags(CREATE_NO_WINDOW).output();
        }
    }
}

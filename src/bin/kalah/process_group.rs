//! Runs a program in its own process group, so that it can be killed together with its children.

use std::{
    collections::BTreeMap,
    io,
    process::{self, ChildStdin, ChildStdout, Command},
    sync::{Mutex, MutexGuard, Once},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// The exit status that a shell gives after Ctrl-C.
const INTERRUPTED: i32 = 130;

/// The running groups, keyed by the id of their first process.
type Groups = BTreeMap<u32, Box<dyn ChildWrapper>>;

/// A handle to a running process group. Dropping it kills the group.
pub struct ProcessGroup(u32);

fn running() -> MutexGuard<'static, Groups> {
    static RUNNING: Mutex<Groups> = Mutex::new(BTreeMap::new());
    RUNNING.lock().expect("a panic aborts")
}

impl ProcessGroup {
    /// Starts the command, whose standard input and output must be piped.
    pub fn spawn(command: Command) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        kill_all_on_interrupt();
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let mut groups = running();
        let mut child = command.spawn()?;
        let input = child.stdin().take().expect("piped");
        let output = child.stdout().take().expect("piped");
        let id = child.id();
        groups.insert(id, child);
        Ok((Self(id), input, output))
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        if let Some(mut child) = running().remove(&self.0) {
            // Errors are ignored, because the group may have exited already.
            let _ = child.start_kill();
            let _ = child.wait();
        }
    }
}

/// Installs a handler that kills every group, because a terminal's Ctrl-C does not reach other
/// process groups.
fn kill_all_on_interrupt() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        let _ = ctrlc::set_handler(|| {
            // The lock is held until exit, so that no other program can be started.
            let mut groups = running();
            for child in groups.values_mut() {
                let _ = child.start_kill();
            }
            process::exit(INTERRUPTED);
        });
    });
}

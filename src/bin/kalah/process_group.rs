//! A program with all the processes that it starts, so that they can be ended together.

use std::{
    collections::BTreeMap,
    io,
    process::{self, ChildStdin, ChildStdout, Command},
    sync::{Mutex, MutexGuard, Once},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// The exit status that a shell gives after Ctrl-C.
const INTERRUPTED: i32 = 130;

/// Each running group, by the id of its first process.
type Groups = BTreeMap<u32, Box<dyn ChildWrapper>>;

/// Dropping it kills the group.
pub struct ProcessGroup(u32);

fn running() -> MutexGuard<'static, Groups> {
    static RUNNING: Mutex<Groups> = Mutex::new(BTreeMap::new());
    RUNNING.lock().expect("a panic aborts")
}

impl ProcessGroup {
    /// The command's input and output must be piped.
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
            // It may have ended already.
            let _ = child.start_kill();
            let _ = child.wait();
        }
    }
}

/// A terminal's Ctrl-C does not reach a group of its own.
fn kill_all_on_interrupt() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        let _ = ctrlc::set_handler(|| {
            // The lock is held to the end, so that no other program is started.
            let mut groups = running();
            for child in groups.values_mut() {
                let _ = child.start_kill();
            }
            process::exit(INTERRUPTED);
        });
    });
}

//! A running program on Windows: what it has used, and ending it with all that it started.

#![expect(unsafe_code, reason = "the standard library does not give a child's resource usage")]

use std::io;
use std::os::windows::io::{AsRawHandle as _, FromRawHandle as _, OwnedHandle};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap, CommandWrapper, CreationFlags, JobObject};
use windows::Win32::Foundation::HANDLE;
use windows::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectExtendedLimitInformation, QueryInformationJobObject,
};
use windows::Win32::System::Threading::CREATE_NO_WINDOW;

use super::{Limits, Usage};

pub struct Child {
    child: Box<dyn ChildWrapper>,
    meter: Meter,
}

impl Child {
    pub fn spawn(command: Command, _limits: Limits) -> io::Result<Self> {
        // SAFETY: the handle is new, so nothing else closes it.
        let job = unsafe { OwnedHandle::from_raw_handle(CreateJobObjectW(None, None)?.0) };
        let meter = Meter(Arc::new(job));
        // `JobObject` would overwrite flags that were set on the command itself.
        let child = CommandWrap::from(command)
            .wrap(CreationFlags(CREATE_NO_WINDOW.0))
            .wrap(meter.clone())
            .wrap(JobObject)
            .spawn()?;
        Ok(Self { child, meter })
    }

    pub fn usage(&self) -> Usage {
        // SAFETY: each kind of information is read into its own type.
        let (times, memory): (
            JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
            JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
        ) = unsafe {
            (
                self.meter.read(JobObjectBasicAccountingInformation),
                self.meter.read(JobObjectExtendedLimitInformation),
            )
        };
        Usage {
            cpu: Duration::from_nanos(100 * (times.TotalUserTime + times.TotalKernelTime) as u64),
            peak_bytes: memory.PeakJobMemoryUsed as u64,
        }
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    /// Returns whether anything that the program started is known to have outlived it.
    pub fn end(&mut self) -> bool {
        // Both fail only if there is nothing left to stop.
        self.child.start_kill().ok();
        self.child.wait().ok();
        false
    }
}

/// A job that adds up what a program and its children use, since `py` and `java` may only be launchers.
#[derive(Clone, Debug)]
struct Meter(Arc<OwnedHandle>);

impl Meter {
    /// `T` must be the type of that `kind` of information.
    unsafe fn read<T: Default>(&self, kind: JOBOBJECTINFOCLASS) -> T {
        let (job, mut answer) = (Some(HANDLE(self.0.as_raw_handle())), T::default());
        // SAFETY: the handle is open, and the call only fills in what it is given.
        unsafe {
            QueryInformationJobObject(
                job,
                kind,
                (&raw mut answer).cast(),
                size_of::<T>() as u32,
                None,
            )
        }
        .ok();
        answer
    }
}

impl CommandWrapper for Meter {
    /// `JobObject` keeps the program suspended until after this, so it has started nothing yet.
    fn post_spawn(
        &mut self,
        _: &mut Command,
        child: &mut std::process::Child,
        _: &CommandWrap,
    ) -> io::Result<()> {
        let [job, process] = [self.0.as_raw_handle(), child.as_raw_handle()].map(HANDLE);
        // SAFETY: both handles are open.
        let joined = unsafe { AssignProcessToJobObject(job, process) };
        Ok(joined.inspect_err(|_| drop(child.kill()))?)
    }
}

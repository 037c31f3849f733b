//! A running program on Windows: measuring its resource usage, and killing it with its children.

#![expect(unsafe_code, reason = "the standard library has no jobs or integrity levels")]

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle as _, OwnedHandle};
use std::os::windows::process::CommandExt as _;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use windows::Win32::Foundation::HANDLE;
use windows::Win32::Security::{
    CreateWellKnownSid, GetLengthSid, PSID, SID, SID_AND_ATTRIBUTES, SetTokenInformation,
    TOKEN_ADJUST_DEFAULT, TOKEN_MANDATORY_LABEL, TokenIntegrityLevel, WinLowLabelSid,
};
use windows::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_ACTIVE_PROCESS,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_JOB_MEMORY,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows::Win32::System::Threading::{
    CREATE_NO_WINDOW, CREATE_SUSPENDED, OpenProcessToken, OpenThread, ResumeThread,
    THREAD_SUSPEND_RESUME,
};

use super::bounds::Bounds;
use super::usage::Usage;
use crate::logging::OrLog as _;

/// The limit on processes in a job. It is enough for a compiler with its helpers, or for a launcher
/// such as `py` and its console.
const MOST_PROCESSES: u32 = 16;
/// The attribute that marks a token's integrity level.
const SE_GROUP_INTEGRITY: u32 = 0x20;

pub struct Child {
    process: std::process::Child,
    /// The job object that holds the program and its children. They are killed when this handle
    /// closes, and so also when this process ends for any reason.
    job: OwnedHandle,
}

impl Child {
    pub fn spawn(mut command: Command, bounds: Bounds) -> io::Result<Self> {
        let job = new_job(bounds)?;
        // The process starts suspended, so that it does nothing before it is in the job and has its
        // integrity label.
        let mut process =
            command.creation_flags((CREATE_NO_WINDOW | CREATE_SUSPENDED).0).spawn()?;
        let prepare = || {
            // SAFETY: both handles are open.
            unsafe { AssignProcessToJobObject(handle(&job), handle(&process)) }?;
            if bounds.is_confined {
                lower_integrity(&process)?;
            }
            resume(process.id())
        };
        if let Err(error) = prepare() {
            process.kill().or_log("cannot end a program that failed to start");
            return Err(error);
        }
        Ok(Self { process, job })
    }

    /// Returns the time of the whole job, and the memory that the program has touched. The job's
    /// own figure for memory would count the unused part of each array.
    pub fn usage(&self) -> Usage {
        // SAFETY: the information is read into its own type.
        let times: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            unsafe { self.read_job(JobObjectBasicAccountingInformation) };
        let mut memory = PROCESS_MEMORY_COUNTERS::default();
        let size = size_of_val(&memory) as u32;
        // SAFETY: the handle is open, and the call only fills in what it is given.
        unsafe { GetProcessMemoryInfo(handle(&self.process), &raw mut memory, size) }
            .or_log("cannot read a program's memory");
        Usage {
            cpu: Duration::from_nanos(100 * (times.TotalUserTime + times.TotalKernelTime) as u64),
            peak_bytes: memory.PeakWorkingSetSize as u64,
        }
    }

    /// Checks whether the first process has exited. That ends the run, even if it leaves children.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.process.try_wait()
    }

    /// Kills the job. Always returns `false` for "no child is known to have outlived the program":
    /// Windows cannot tell, because the job also holds the program's console.
    pub fn end(&mut self) -> bool {
        // SAFETY: the handle is open. The call fails only if there is nothing left to stop.
        unsafe { TerminateJobObject(handle(&self.job), 1) }.ok();
        self.process.wait().or_log("cannot wait for a program");
        false
    }

    /// Queries the job object. `T` must be the type that Windows uses for this `kind` of
    /// information.
    unsafe fn read_job<T: Default>(&self, kind: JOBOBJECTINFOCLASS) -> T {
        let mut answer = T::default();
        let job = Some(handle(&self.job));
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
        .or_log("cannot query a job");
        answer
    }
}

fn handle(owner: &impl AsRawHandle) -> HANDLE {
    HANDLE(owner.as_raw_handle())
}

/// Takes ownership of `handle`, which must be new, so that nothing else closes it.
unsafe fn owned(handle: HANDLE) -> OwnedHandle {
    // SAFETY: the caller promises that nothing else owns the handle.
    unsafe { OwnedHandle::from_raw_handle(handle.0) }
}

fn new_job(bounds: Bounds) -> io::Result<OwnedHandle> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
        | JOB_OBJECT_LIMIT_ACTIVE_PROCESS
        | JOB_OBJECT_LIMIT_JOB_MEMORY;
    limits.BasicLimitInformation.ActiveProcessLimit = MOST_PROCESSES;
    // The job's cap counts untouched memory too. It is well above the limit, so that a program is
    // seen to exceed the limit instead of crashing.
    let cap = (8 * bounds.process_bytes).max(2 << 30);
    limits.JobMemoryLimit = usize::try_from(cap).unwrap_or(usize::MAX);
    let size = size_of_val(&limits) as u32;
    // SAFETY: the job is new, and `limits` is of the type and the size that the call is told.
    unsafe {
        let job = owned(CreateJobObjectW(None, None)?);
        let kind = JobObjectExtendedLimitInformation;
        SetInformationJobObject(handle(&job), kind, (&raw const limits).cast(), size)?;
        Ok(job)
    }
}

fn lower_integrity(process: &std::process::Child) -> io::Result<()> {
    // A label has one subauthority, which is what a plain `SID` has room for.
    let mut storage = SID::default();
    let mut room = size_of::<SID>() as u32;
    let low = PSID((&raw mut storage).cast());
    let label = TOKEN_MANDATORY_LABEL {
        Label: SID_AND_ATTRIBUTES { Sid: low, Attributes: SE_GROUP_INTEGRITY },
    };
    let mut token = HANDLE::default();
    // SAFETY: every pointer is to a local that outlives the calls, and the token is new.
    unsafe {
        CreateWellKnownSid(WinLowLabelSid, None, Some(low), &raw mut room)?;
        OpenProcessToken(handle(process), TOKEN_ADJUST_DEFAULT, &raw mut token)?;
        let token = owned(token);
        let size = size_of_val(&label) as u32 + GetLengthSid(low);
        Ok(SetTokenInformation(
            handle(&token),
            TokenIntegrityLevel,
            (&raw const label).cast(),
            size,
        )?)
    }
}

/// Resumes a suspended process. The standard library keeps no handle to a new process's thread, so
/// the thread is looked up.
fn resume(process_id: u32) -> io::Result<()> {
    let mut thread =
        THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..THREADENTRY32::default() };
    // SAFETY: the handles are new, and the calls only fill in `thread`, which states its size.
    unsafe {
        let threads = owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0)?);
        Thread32First(handle(&threads), &raw mut thread)?;
        while thread.th32OwnerProcessID != process_id {
            Thread32Next(handle(&threads), &raw mut thread)?;
        }
        let main_thread = owned(OpenThread(THREAD_SUSPEND_RESUME, false, thread.th32ThreadID)?);
        if ResumeThread(handle(&main_thread)) == u32::MAX {
            return Err(io::Error::last_os_error());
        }
    }
    Ok(())
}

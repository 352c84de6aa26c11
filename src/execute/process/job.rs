//! Windows job objects: a process and all that it starts, measured and killed together.
#![allow(unsafe_code, reason = "the standard library has no job objects")]

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::Child;
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, WaitForSingleObject,
};

use crate::program::Usage;

#[link(name = "ntdll")]
unsafe extern "system" {
    // `ResumeThread` needs the main thread's handle, which the standard library does not give.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its ids.
#[repr(C)]
#[derive(Default)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

fn check(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// # Safety
/// `handle` is null, or open and owned by nothing else.
unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    check(i32::from(!handle.is_null()))?;
    // SAFETY: it is not null, and the caller vouches for the rest.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// Its processes die when it is dropped, and also if this process is killed.
pub struct JobObject(OwnedHandle);

impl JobObject {
    pub fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the handle is new.
        let job = Self(unsafe { own(CreateJobObjectW(ptr::null(), ptr::null())) }?);
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // The second flag keeps a crash from waiting behind a dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (pointer, size) = ((&raw const limits).cast(), size_of_val(&limits) as u32);
        // SAFETY: the handle is open, and the pointer and size are those of the structure that the class names.
        check(unsafe {
            SetInformationJobObject(job.0.as_raw_handle(), JobObjectExtendedLimitInformation, pointer, size)
        })?;
        Ok(job)
    }

    pub fn adopt_and_resume(&self, suspended: &Child) -> io::Result<()> {
        // SAFETY: both handles are open for as long as they are borrowed.
        check(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), suspended.as_raw_handle()) })?;
        // SAFETY: as above.
        match unsafe { NtResumeProcess(suspended.as_raw_handle()) } {
            0.. => Ok(()),
            status => Err(io::Error::other(format!("cannot resume the process: status {status:#x}"))),
        }
    }

    pub fn kill(&self) -> io::Result<()> {
        // SAFETY: the handle is open.
        check(unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) })
    }

    /// Memory is the sum of the peak working sets: what a runtime merely commits does not count.
    pub fn usage(&self, leader: &Child) -> Usage {
        // SAFETY: each class goes with its own structure, made only of integers.
        let (times, members): (JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, ProcessIds) = unsafe {
            (self.query(JobObjectBasicAccountingInformation), self.query(JobObjectBasicProcessIdList))
        };
        let others = members
            .ids
            .iter()
            .take(members.listed as usize)
            .map(|&id| id as u32)
            .filter(|&id| id != leader.id());
        // SAFETY: the handle is new.
        let others = others
            .filter_map(|id| unsafe { own(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id)) }.ok());
        Usage {
            cpu: Duration::from_nanos((times.TotalUserTime + times.TotalKernelTime).unsigned_abs() * 100),
            memory_bytes: peak_bytes(leader) + others.map(|process| peak_bytes(&process)).sum::<u64>(),
            memory_is_bound: false,
        }
    }

    /// The default, if the query fails.
    ///
    /// # Safety
    /// `T` is the structure that `class` fills.
    unsafe fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut value = T::default();
        // SAFETY: the handle is open, and the buffer is writable for the size given.
        unsafe {
            QueryInformationJobObject(
                self.0.as_raw_handle(),
                class,
                (&raw mut value).cast(),
                size_of::<T>() as u32,
                ptr::null_mut(),
            )
        };
        value
    }
}

fn peak_bytes(process: &impl AsRawHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the handle is open, and the buffer is writable for the size given.
    unsafe {
        K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size_of_val(&counters) as u32)
    };
    counters.PeakWorkingSetSize as u64
}

pub fn wait_for_exit(process: &Child, patience: Duration) {
    // SAFETY: the handle is open for as long as it is borrowed.
    unsafe { WaitForSingleObject(process.as_raw_handle(), patience.as_millis() as u32) };
}

//! Keeps the resident size from creeping up.

/// glibc maps a large block for itself, and so gives it back when it is freed. But at each such free it raises
/// its idea of large. Then the engine's tables come from the heap of whichever thread asks, and each of those
/// heaps keeps one for ever. Setting the threshold, even to what it is at first, stops it from moving.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "the allocator is tuned through the C library")]
pub fn give_back_large_blocks() {
    use std::ffi::c_int;

    /// In `malloc.h`.
    const M_MMAP_THRESHOLD: c_int = -3;
    unsafe extern "C" {
        safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
    }
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn give_back_large_blocks() {}

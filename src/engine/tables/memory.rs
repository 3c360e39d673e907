//! Allocation and prefetching for large tables, whose random reads are limited by memory latency.

use std::{
    marker::PhantomData,
    ops::{Deref, DerefMut},
};

use bytemuck::Pod;
use zerocopy::{FromBytes, IntoBytes};

/// The panic message when a table cannot be allocated. The `kalah` command turns this panic into an
/// ordinary error message.
pub const OUT_OF_MEMORY: &str = "the system refuses the memory for the engine's tables";
/// The memory that must remain free after a table is allocated. A small allocation that fails
/// aborts the program, without a panic that could be reported.
#[cfg(target_os = "linux")]
const SPARE_BYTES: usize = 4 << 20;

/// A large zero-initialised array. On Linux it is memory-mapped, with huge pages if possible.
pub(crate) struct LargeArray<T> {
    #[cfg(target_os = "linux")]
    items: memmap2::MmapMut,
    #[cfg(not(target_os = "linux"))]
    items: Vec<T>,
    item: PhantomData<T>,
}

impl<T: Pod> LargeArray<T> {
    #[cfg(target_os = "linux")]
    pub(crate) fn zeroed(len: usize) -> Self {
        let map = |bytes| memmap2::MmapMut::map_anon(bytes).expect(OUT_OF_MEMORY);
        let _spare = map(SPARE_BYTES);
        let items = map(len * size_of::<T>());
        // Huge pages avoid most page-table walks. If they are unavailable, the search is just
        // slower.
        let _ = items.advise(memmap2::Advice::HugePage);
        Self { items, item: PhantomData }
    }

    #[cfg(not(target_os = "linux"))]
    pub(crate) fn zeroed(len: usize) -> Self {
        Self { items: bytemuck::try_zeroed_vec(len).expect(OUT_OF_MEMORY), item: PhantomData }
    }

    /// Views the array as atomic integers, which several threads may write.
    pub(crate) fn shared<A: FromBytes + IntoBytes>(&mut self) -> &[A] {
        let bytes = bytemuck::cast_slice_mut(&mut self.items);
        <[A]>::mut_from_bytes(bytes).expect("an atomic number is laid out as the plain one")
    }
}

impl<T: Pod> Deref for LargeArray<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.items)
    }
}

impl<T: Pod> DerefMut for LargeArray<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.items)
    }
}

/// Whether this much memory can be allocated now. On Linux this bypasses the allocator, which might
/// keep the memory after it is freed.
pub fn can_allocate(megabytes: usize) -> bool {
    let bytes = megabytes.saturating_mul(1 << 20);
    #[cfg(target_os = "linux")]
    return memmap2::MmapMut::map_anon(bytes).is_ok();
    #[cfg(not(target_os = "linux"))]
    return bytemuck::try_zeroed_vec::<u8>(bytes).map(std::hint::black_box).is_ok();
}

/// Starts loading `item` into the CPU cache. It does nothing on targets other than x86-64.
#[inline(always)]
pub(crate) fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    safe_arch::prefetch_t0(item);
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}

//! Large zeroed arrays that are read at random, where waiting for memory is most of the cost.

use std::{
    marker::PhantomData,
    ops::{Deref, DerefMut},
};

use bytemuck::Pod;
use zerocopy::{FromBytes, IntoBytes};

/// The panic when the system refuses a table. The `kalah` command makes it a plain message.
pub const OUT_OF_MEMORY: &str = "the system refuses the memory for the engine's tables";
/// Left for all else, because a small allocation that fails ends the program without a panic.
#[cfg(target_os = "linux")]
const SPARE_BYTES: usize = 4 << 20;

pub(crate) struct Block<T> {
    #[cfg(target_os = "linux")]
    items: memmap2::MmapMut,
    #[cfg(not(target_os = "linux"))]
    items: Vec<T>,
    item: PhantomData<T>,
}

impl<T: Pod> Block<T> {
    #[cfg(target_os = "linux")]
    pub(crate) fn zeroed(len: usize) -> Self {
        let map = |bytes| memmap2::MmapMut::map_anon(bytes).expect(OUT_OF_MEMORY);
        let _spare = map(SPARE_BYTES);
        let items = map(len * size_of::<T>());
        // Huge pages spare most page-table walks. Without them the search is only slower.
        let _ = items.advise(memmap2::Advice::HugePage);
        Self { items, item: PhantomData }
    }

    #[cfg(not(target_os = "linux"))]
    pub(crate) fn zeroed(len: usize) -> Self {
        Self { items: bytemuck::try_zeroed_vec(len).expect(OUT_OF_MEMORY), item: PhantomData }
    }

    /// The same bytes as atomic numbers, which several threads may write.
    pub(crate) fn shared<A: FromBytes + IntoBytes>(&mut self) -> &[A] {
        let bytes = bytemuck::cast_slice_mut(&mut self.items);
        <[A]>::mut_from_bytes(bytes).expect("an atomic number is laid out as the plain one")
    }
}

impl<T: Pod> Deref for Block<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.items)
    }
}

impl<T: Pod> DerefMut for Block<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.items)
    }
}

/// Whether the system would now give this much memory. The allocator is not asked where that can
/// be helped, because it may hold on to what it was given.
pub fn is_granted(megabytes: usize) -> bool {
    let bytes = megabytes.saturating_mul(1 << 20);
    #[cfg(target_os = "linux")]
    return memmap2::MmapMut::map_anon(bytes).is_ok();
    #[cfg(not(target_os = "linux"))]
    return bytemuck::try_zeroed_vec::<u8>(bytes).map(std::hint::black_box).is_ok();
}

/// Starts loading `item` into the cache, where the processor has a way to ask for that.
#[inline(always)]
pub(crate) fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    safe_arch::prefetch_t0(item);
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}

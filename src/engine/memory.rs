//! Large zeroed arrays that are read at random, where waiting for memory is most of the cost.

use std::{
    marker::PhantomData,
    ops::{Deref, DerefMut},
};

use bytemuck::Pod;
use zerocopy::{FromBytes, IntoBytes};

pub struct Block<T> {
    #[cfg(target_os = "linux")]
    items: memmap2::MmapMut,
    #[cfg(not(target_os = "linux"))]
    items: Vec<T>,
    item: PhantomData<T>,
}

impl<T: Pod> Block<T> {
    #[cfg(target_os = "linux")]
    pub fn zeroed(len: usize) -> Self {
        let items = memmap2::MmapMut::map_anon(len * size_of::<T>()).expect("out of memory");
        // Huge pages spare most page-table walks. Without them the search is only slower.
        let _ = items.advise(memmap2::Advice::HugePage);
        Self { items, item: PhantomData }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn zeroed(len: usize) -> Self {
        Self { items: vec![T::zeroed(); len], item: PhantomData }
    }

    /// The same bytes as atomic numbers, which several threads may write.
    pub fn shared<A: FromBytes + IntoBytes>(&mut self) -> &[A] {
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

/// Starts loading `item` into the cache, where the processor has a way to ask for that.
#[inline(always)]
pub fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    safe_arch::prefetch_t0(item);
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}

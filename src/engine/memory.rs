//! Large zeroed arrays that are read at random.

use std::ops::{Deref, DerefMut};

use bytemuck::Pod;

pub struct Block<T>(Vec<T>);

impl<T: Pod> Block<T> {
    pub fn zeroed(len: usize) -> Self {
        Self(vec![T::zeroed(); len])
    }
}

impl<T: Pod> Deref for Block<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Pod> DerefMut for Block<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

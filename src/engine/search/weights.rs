//! Reads and writes a network's weights file, which is a list of little-endian 16-bit integers.

use bytemuck::Pod;

pub(super) fn all<T: Pod>(network: &mut T) -> &mut [i16] {
    bytemuck::cast_slice_mut(std::slice::from_mut(network))
}

pub(super) fn read<T: Pod>(bytes: &[u8]) -> Box<T> {
    let mut network = Box::new(T::zeroed());
    for (weight, pair) in all(&mut *network).iter_mut().zip(bytes.as_chunks().0) {
        *weight = i16::from_le_bytes(*pair);
    }
    network
}

pub(super) fn write<T: Pod>(network: &T) -> Vec<u8> {
    let weights: &[i16] = bytemuck::cast_slice(std::slice::from_ref(network));
    weights.iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

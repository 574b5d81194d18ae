use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;

/// Zeroed room for a table's cells.
///
/// Most of a large table's cost is the system handing over fresh memory a small page at a time, so a large one
/// gets a mapping of its own and asks for huge pages.
#[derive(Debug)]
pub enum Storage {
    Heap(Vec<f64>),
    Mapped(MmapMut),
}

impl Storage {
    pub fn zeroed(cells: usize) -> Self {
        const WORTH_MAPPING: usize = 2 << 20;
        let bytes = cells * size_of::<f64>();
        let Some(Ok(map)) = (bytes >= WORTH_MAPPING).then(|| MmapMut::map_anon(bytes)) else {
            return Self::Heap(vec![0.0; cells]);
        };
        // It is only advice: a system with no huge pages gives small ones.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Self::Mapped(map)
    }
}

impl Deref for Storage {
    type Target = [f64];

    fn deref(&self) -> &[f64] {
        match self {
            Self::Heap(cells) => cells,
            Self::Mapped(map) => bytemuck::cast_slice(map),
        }
    }
}

impl DerefMut for Storage {
    fn deref_mut(&mut self) -> &mut [f64] {
        match self {
            Self::Heap(cells) => cells,
            Self::Mapped(map) => bytemuck::cast_slice_mut(map),
        }
    }
}

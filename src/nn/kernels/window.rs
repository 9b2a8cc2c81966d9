//! The geometry of a sliding window.

#[derive(Debug, Clone, Copy)]
pub struct Window {
    /// `[height, width]` in pixels. Both must be odd if `is_padded`.
    pub size: [usize; 2],
    pub stride: usize,
    /// Whether the input is padded, so that the window's centre reaches its edges.
    pub is_padded: bool,
}

impl Window {
    /// Returns the padding on each side, `[vertical, horizontal]`.
    pub fn get_padding(self) -> [usize; 2] {
        self.size.map(|side| if self.is_padded { side / 2 } else { 0 })
    }

    /// Both sizes are `[height, width]`.
    pub fn compute_output_size(self, input_size: [usize; 2]) -> [usize; 2] {
        [0, 1]
            .map(|axis| (input_size[axis] + 2 * self.get_padding()[axis] - self.size[axis]) / self.stride + 1)
    }
}

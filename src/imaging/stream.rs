//! Random access to a file's bytes, so that a clip need not be in memory whole.

use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use super::error::{DecodeError, DecodeResult};

/// The buffer is large, since in a browser each read is a round trip to the main process.
const BUFFER_BYTES: usize = 1 << 16;

trait ReadSeek: Read + Seek + Send {}

impl<T: Read + Seek + Send> ReadSeek for T {}

pub struct ByteStream<'a> {
    reader: Mutex<BufReader<Box<dyn ReadSeek + 'a>>>,
    size: u64,
}

impl<'a> ByteStream<'a> {
    pub fn new(mut reader: impl Read + Seek + Send + 'a) -> crate::Result<Self> {
        let size = reader.seek(SeekFrom::End(0)).map_err(create_read_error)?;
        Ok(ByteStream {
            reader: BufReader::with_capacity(BUFFER_BYTES, Box::new(reader) as Box<_>).into(),
            size,
        })
    }

    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + 'a) -> Self {
        ByteStream::new(Cursor::new(bytes)).expect("a cursor can always seek")
    }

    pub fn get_size(&self) -> u64 {
        self.size
    }

    /// Fails with [`DecodeError::Truncated`] if `range` ends beyond the file.
    pub fn read_range(&self, range: Range<u64>) -> DecodeResult<Vec<u8>> {
        if range.end > self.size || range.start > range.end {
            return Err(DecodeError::Truncated);
        }
        let mut bytes = vec![0; (range.end - range.start) as usize];
        let mut reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        let position = reader.stream_position().map_err(create_read_error)?;
        // A relative seek keeps the buffer.
        reader.seek_relative(range.start as i64 - position as i64).map_err(create_read_error)?;
        reader.read_exact(&mut bytes).map_err(create_read_error)?;
        Ok(bytes)
    }

    /// Returns up to `length` bytes from `start`, and fewer at the end of the file.
    pub fn read_up_to(&self, start: u64, length: u64) -> DecodeResult<Vec<u8>> {
        self.read_range(start..self.size.min(start.saturating_add(length)))
    }
}

fn create_read_error(cause: io::Error) -> crate::Error {
    engine_error!("input-unreadable", cause = cause)
}

//! The services that training needs from the command or the page.

use std::sync::Arc;

use crate::dataset::FileSource;
use crate::nn::LocalRuntime;
use crate::progress::ProgressReporter;

/// A best-effort store of serialized features, segmentation heads, networks and their checkpoints. Entries carry their own checksum.
pub trait FeatureCache: Send + Sync {
    fn get(&self, key: &str) -> Option<Vec<u8>>;
    fn insert(&self, key: &str, bytes: &[u8]);
}

#[derive(Clone)]
pub struct Host {
    pub files: Arc<dyn FileSource>,
    /// `None` disables caching.
    pub cache: Option<Arc<dyn FeatureCache>>,
    pub progress: Arc<dyn ProgressReporter>,
    pub runtime: Arc<LocalRuntime>,
}

/// Training allocates and frees tensors of tens of megabytes. glibc returns each to the kernel, and then pays for its
/// page faults again.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    agatha::cli::run()
}

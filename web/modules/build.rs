//! Tells Cargo about the embedded files, and the linker about the stack.

fn main() {
    // `include_dir!` alone does not notice a file that is added or removed.
    println!("cargo::rerun-if-changed=../../assets/text");
    println!("cargo::rerun-if-changed=../../levels");
    // The usual stack is half of what a thread has on the desktop.
    println!("cargo::rustc-link-arg=-zstack-size={}", 4 << 20);
}

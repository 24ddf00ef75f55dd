//! Keeps a load from stranding memory in the frontend's thread.
//!
//! When glibc grows a small block in place, it files the offcut in the thread's cache, at a size
//! that nothing asks for again. Reading the assets grows hundreds of small lists, so every load
//! would leave the frontend's heap a little larger, up to about 200 KiB. Moving the block
//! instead uses only sizes that the next load takes back.

use std::alloc::{GlobalAlloc, Layout, System};

/// Past this, blocks are few and worth growing in place.
const SMALL: usize = 16 * 1024;

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

// SAFETY: every block comes from `System`, and goes back to it with the layout that it was given.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller promises a live block and a valid size; the two blocks are distinct.
        unsafe {
            if size > SMALL {
                return System.realloc(block, layout, size);
            }
            let moved = System.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                System.dealloc(block, layout);
            }
            moved
        }
    }
}

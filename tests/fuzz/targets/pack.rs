#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| hedgebloom::workshop::fuzz::pack(data));

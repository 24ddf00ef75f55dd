#![no_main]

use hedgebloom::workshop::fuzz;

libfuzzer_sys::fuzz_target!(init: fuzz::prepare(), |data: &[u8]| fuzz::state(data));

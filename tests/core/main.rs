#[path = "../frontend/mod.rs"]
mod frontend;

//! What the page does for the game. `web/site/game.js` is the other side.

/// Each takes bytes as an address and a length, and only reads them, during the call.
mod imports {
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        /// Tells the length of the answer that `take_answer` will give, or -1 for none.
        pub safe fn ask(question: u32, name: *const u8, name_length: usize) -> isize;
        pub fn take_answer(into: *mut u8);
        pub safe fn tell(
            news: u32,
            name: *const u8,
            name_length: usize,
            bytes: *const u8,
            length: usize,
        );
    }
}

#[derive(Clone, Copy)]
pub enum Question {
    /// The stored bytes of this name.
    Stored,
    /// Every stored name, each ended by a zero.
    Names,
    /// The argument of this name, of the call that is under way.
    Argument,
    /// The milliseconds since 1970, as text.
    Time,
}

#[derive(Clone, Copy)]
pub enum News {
    Store,
    Remove,
    Download,
    /// A line for the console, as the name.
    Report,
    /// A frame's samples. They have a name if they break off from the frame before.
    Sound,
    /// What the page needs to know of the settings and the content, as JSON.
    Outlook,
    /// The player has chosen Quit.
    Quit,
    /// A result of the call that is under way.
    Answer,
}

pub fn ask(question: Question, name: &str) -> Option<Vec<u8>> {
    let length = imports::ask(question as u32, name.as_ptr(), name.len());
    let mut answer = vec![0; usize::try_from(length).ok()?];
    // SAFETY: the page writes as many bytes as it has just said.
    unsafe { imports::take_answer(answer.as_mut_ptr()) };
    Some(answer)
}

pub fn ask_text(question: Question, name: &str) -> String {
    String::from_utf8_lossy(&ask(question, name).unwrap_or_default()).into()
}

pub fn clock() -> std::time::Duration {
    std::time::Duration::from_millis(ask_text(Question::Time, "").parse().unwrap_or_default())
}

pub fn tell(news: News, name: &str, bytes: &[u8]) {
    imports::tell(
        news as u32,
        name.as_ptr(),
        name.len(),
        bytes.as_ptr(),
        bytes.len(),
    );
}

pub fn report(text: &str) {
    tell(News::Report, text, &[]);
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| report(&panic.to_string())));
}

//! Checks the grammar of commented JSON, and notes where each value starts.
//!
//! `jsonc-parser`'s own tree takes tens of megabytes for the densest megabyte of text, and its
//! recursion overflows a small stack. An outline takes eight bytes a value.

use super::tokens::{Kind, kind_at, skip_comments, unquoted};
use crate::content::problem::Fault;

pub const DEEPEST_NESTING: usize = 32;

/// A value or key. What a list or object holds follows it directly in the outline.
#[derive(Clone, Copy)]
pub struct Node {
    /// Byte offset in the text.
    pub at: u32,
    /// Index of the first node that is not inside this one.
    pub end: u32,
}

pub fn outline(text: &str) -> Result<Vec<Node>, Fault> {
    let mut parser = Parser {
        text,
        // A value and its comma take two bytes. Growing would hold two copies at once.
        nodes: Vec::with_capacity(text.len() / 2),
        token: Kind::End,
        start: 0,
        end: 0,
        previous_end: 0,
    };
    parser.advance()?;
    parser.value(0)?;
    match parser.token {
        Kind::End => Ok(parser.nodes),
        Kind::Sign(b':') => Err(Fault::new(
            parser.nodes[0].at as usize,
            "a { is missing: a config's keys stand between { and }",
        )),
        _ => Err(parser.fault("only comments may follow the last closing bracket")),
    }
}

struct Parser<'a> {
    text: &'a str,
    nodes: Vec<Node>,
    token: Kind,
    start: usize,
    end: usize,
    previous_end: usize,
}

impl Parser<'_> {
    fn advance(&mut self) -> Result<(), Fault> {
        self.previous_end = self.end;
        self.start = skip_comments(self.text, self.end)?;
        (self.token, self.end) = kind_at(self.text, self.start)?;
        Ok(())
    }

    /// A fault at the current token or, at the end of the file, just after the last one.
    fn fault(&self, cause: &str) -> Fault {
        match self.token {
            Kind::End => Fault::new(self.previous_end, cause),
            _ => Fault::new(self.start, cause),
        }
    }

    fn value(&mut self, depth: usize) -> Result<(), Fault> {
        let index = self.nodes.len();
        let at = self.start as u32;
        self.nodes.push(Node { at, end: 0 });
        match self.token {
            Kind::Sign(b'{') => self.members(depth + 1, b'}')?,
            Kind::Sign(b'[') => self.members(depth + 1, b']')?,
            Kind::String | Kind::Number | Kind::Constant => {}
            Kind::Word => return Err(self.fault(&unquoted(&self.text[self.start..self.end]))),
            _ => return Err(self.fault("a value is missing here")),
        }
        self.nodes[index].end = self.nodes.len() as u32;
        self.advance()
    }

    /// Reads from an opening bracket up to the one that closes it.
    fn members(&mut self, depth: usize, close: u8) -> Result<(), Fault> {
        if depth > DEEPEST_NESTING {
            let cause = format!("brackets are nested more than {DEEPEST_NESTING} deep");
            return Err(self.fault(&cause));
        }
        let opened_at = self.start;
        let closer = char::from(close);
        let mut needs_comma = false;
        self.advance()?;
        loop {
            match self.token {
                Kind::Sign(sign) if sign == close => return Ok(()),
                Kind::End => {
                    let cause = format!("this bracket is never closed with {closer}");
                    return Err(Fault::new(opened_at, cause));
                }
                Kind::Sign(b'}' | b']') => {
                    return Err(self.fault(&format!("a {closer} is missing before this")));
                }
                Kind::Sign(b',') if needs_comma => {
                    needs_comma = false;
                    self.advance()?;
                }
                Kind::Sign(b',') => return Err(self.fault("one comma too many")),
                Kind::Sign(b':') => return Err(self.fault("a colon belongs only after a key")),
                _ if needs_comma => {
                    return Err(Fault::new(self.previous_end, "a comma is missing here"));
                }
                _ => {
                    if close == b'}' {
                        self.key(depth)?;
                    }
                    self.value(depth)?;
                    needs_comma = true;
                }
            }
        }
    }

    fn key(&mut self, depth: usize) -> Result<(), Fault> {
        match self.token {
            Kind::String | Kind::Word => self.value(depth)?,
            Kind::Number => {
                let cause = "expected a key in double quotes; a decimal is written 4.5, not 4,5";
                return Err(self.fault(cause));
            }
            _ => return Err(self.fault("expected a key in double quotes")),
        }
        if self.token != Kind::Sign(b':') {
            let cause = "a colon is missing after this key";
            return Err(Fault::new(self.previous_end, cause));
        }
        self.advance()
    }
}

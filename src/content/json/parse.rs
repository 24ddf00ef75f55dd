//! Checks the grammar of commented JSON, and notes where each value starts.
//!
//! `jsonc-parser`'s own tree takes tens of megabytes for the densest megabyte of text, and its
//! recursion overflows a small stack. An outline takes eight bytes a value.

use super::tokens::{Token, skip_comments, token_at, unquoted};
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
        nodes: Vec::new(),
        token: None,
        start: 0,
        end: 0,
        previous_end: 0,
    };
    parser.advance()?;
    parser.value(0)?;
    match parser.token {
        None => Ok(parser.nodes),
        Some(Token::Colon) => Err(Fault::new(
            parser.nodes[0].at as usize,
            "a { is missing: a config's keys stand between { and }",
        )),
        Some(_) => Err(parser.fault("only comments may follow the last closing bracket")),
    }
}

struct Parser<'a> {
    text: &'a str,
    nodes: Vec<Node>,
    token: Option<Token<'a>>,
    start: usize,
    end: usize,
    previous_end: usize,
}

impl Parser<'_> {
    fn advance(&mut self) -> Result<(), Fault> {
        self.previous_end = self.end;
        self.start = skip_comments(self.text, self.end)?;
        (self.token, self.end) = match token_at(self.text, self.start)? {
            Some((token, end)) => (Some(token), end),
            None => (None, self.start),
        };
        Ok(())
    }

    /// A fault at the current token or, at the end of the file, just after the last one.
    fn fault(&self, cause: &str) -> Fault {
        match self.token {
            Some(_) => Fault::new(self.start, cause),
            None => Fault::new(self.previous_end, cause),
        }
    }

    fn value(&mut self, depth: usize) -> Result<(), Fault> {
        let index = self.nodes.len();
        let at = self.start as u32;
        self.nodes.push(Node { at, end: 0 });
        match self.token {
            Some(Token::OpenBrace) => self.members(depth + 1, &Token::CloseBrace)?,
            Some(Token::OpenBracket) => self.members(depth + 1, &Token::CloseBracket)?,
            Some(Token::String(_) | Token::Number(_) | Token::Boolean(_) | Token::Null) => {}
            Some(Token::Word(word)) => return Err(self.fault(&unquoted(word))),
            _ => return Err(self.fault("a value is missing here")),
        }
        self.nodes[index].end = self.nodes.len() as u32;
        self.advance()
    }

    /// Reads from an opening bracket up to the one that closes it.
    fn members(&mut self, depth: usize, close: &Token) -> Result<(), Fault> {
        if depth > DEEPEST_NESTING {
            let cause = format!("brackets are nested more than {DEEPEST_NESTING} deep");
            return Err(self.fault(&cause));
        }
        let opened_at = self.start;
        let closer = close.as_str();
        let mut needs_comma = false;
        self.advance()?;
        loop {
            match &self.token {
                Some(token) if token == close => return Ok(()),
                None => {
                    let cause = format!("this bracket is never closed with {closer}");
                    return Err(Fault::new(opened_at, cause));
                }
                Some(Token::CloseBrace | Token::CloseBracket) => {
                    return Err(self.fault(&format!("a {closer} is missing before this")));
                }
                Some(Token::Comma) if needs_comma => {
                    needs_comma = false;
                    self.advance()?;
                }
                Some(Token::Comma) => return Err(self.fault("one comma too many")),
                Some(Token::Colon) => return Err(self.fault("a colon belongs only after a key")),
                Some(_) if needs_comma => {
                    return Err(Fault::new(self.previous_end, "a comma is missing here"));
                }
                Some(_) => {
                    if *close == Token::CloseBrace {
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
            Some(Token::String(_) | Token::Word(_)) => self.value(depth)?,
            Some(Token::Number(_)) => {
                let cause = "expected a key in double quotes; a decimal is written 4.5, not 4,5";
                return Err(self.fault(cause));
            }
            _ => return Err(self.fault("expected a key in double quotes")),
        }
        if self.token != Some(Token::Colon) {
            let cause = "a colon is missing after this key";
            return Err(Fault::new(self.previous_end, cause));
        }
        self.advance()
    }
}

//! A bound on the depth of the syntax tree, from the tokens alone, since the parser and the compiler recurse.

use crate::experiment::limits::NESTING;
use ruff_python_ast::token::TokenKind::*;
use ruff_python_parser::Mode;
use ruff_python_parser::lexer::lex;

/// What has deepened the tree within one pair of brackets: since its last comma, and for good.
#[derive(Clone, Copy, Default)]
struct Depths {
    chain: usize,
    lasting: usize,
}

pub fn is_too_deep(text: &str) -> bool {
    let mut lexer = lex(text, Mode::Module);
    let (mut blocks, mut outer, mut inner) = (0usize, Vec::<Depths>::new(), Depths::default());
    loop {
        match lexer.next_token() {
            EndOfFile => return false,
            Indent => blocks += 1,
            Dedent => blocks = blocks.saturating_sub(1),
            Newline if outer.is_empty() => inner = Depths::default(),
            Lpar | Lsqb | Lbrace => {
                outer.push(Depths { chain: inner.chain + 1, ..inner });
                inner = Depths::default();
            }
            Rpar | Rsqb | Rbrace => inner = outer.pop().unwrap_or(inner),
            Comma | Semi => inner.chain = 0,
            Lambda | Yield | For => inner.lasting += 1,
            Colon if outer.is_empty() => inner.lasting += 1,
            Name | Int | Float | String | True | False | None | Comment | NonLogicalNewline => {}
            And | Or | EqEqual | NotEqual | FStringStart | FStringMiddle | FStringEnd => {}
            _ => inner.chain += 1,
        }
        if blocks + outer.iter().chain([&inner]).map(|depths| depths.chain + depths.lasting).sum::<usize>() > NESTING {
            return true;
        }
    }
}

//! The recurrence as coloured text: the left option in one colour and the right in the other.

use super::{Role, Span};
use crate::{
    game::End,
    solve::Cell,
    text::{Notation, number, operand},
};

fn ink(text: impl Into<String>) -> Span {
    (text.into(), Role::Ink)
}

fn max_of(option: impl Fn(End) -> String) -> [Span; 5] {
    [ink(" = max( "), (option(End::Left), Role::Left), ink(" , "), (option(End::Right), Role::Right), ink(" )")]
}

pub fn general(notation: Notation) -> Vec<Span> {
    let options = max_of(|end| format!("{} − {}", notation.any_pile(end), notation.any_input(end)));
    [ink(notation.any_cell())].into_iter().chain(options).collect()
}

/// One cell worked out, in ever shorter forms for ever less room.
pub fn worked(cell: Cell, notation: Notation) -> Vec<Vec<Span>> {
    let name = ink(notation.cell(cell.interval));
    let value = ink(format!(" = {}", number(cell.value())));
    if cell.is_base() {
        return vec![vec![name, ink(format!(" = p[{}]", notation.index(cell.interval.left()))), value]];
    }
    let less = |end, input: String| format!("{} − {input}", number(cell.pile(end)));
    let named = max_of(|end| less(end, cell.interval.without(end).map(|cell| notation.cell(cell)).unwrap_or_default()));
    let numbers = max_of(|end| less(end, operand(cell.input(end))));
    let options = max_of(|end| number(cell.option(end)));
    let form = |steps: &[&[Span; 5]]| {
        [name.clone()].into_iter().chain(steps.iter().copied().flatten().cloned()).chain([value.clone()]).collect()
    };
    vec![form(&[&named, &numbers]), form(&[&numbers]), form(&[&options])]
}

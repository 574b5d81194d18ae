//! A loop written as books write it, `i ≤ k < j`, inside its `min` or at the end of the line.

use super::{
    expr::Fold,
    syntax::{Logic, Node, Repeat, Syntax, Term},
    value::{Arithmetic, Comparison},
};

/// The loop that `i ≤ k < j` means.
pub fn as_loop(node: &Node) -> Option<Repeat> {
    let Syntax::Comparison(lowest, rest) = &node.syntax else { return None };
    let [(above, Node { syntax: Syntax::Name(name), .. }), (below, highest)] = &rest[..] else { return None };
    let includes = |comparison: &Comparison| match comparison {
        Comparison::AtMost => Some(true),
        Comparison::Less => Some(false),
        _ => None,
    };
    let from = if includes(above)? {
        (**lowest).clone()
    } else {
        let one = Node { span: lowest.span.clone(), syntax: Syntax::Number(1) };
        Node { span: lowest.span.clone(), syntax: Syntax::Arithmetic(lowest.clone(), vec![(Arithmetic::Plus, one)]) }
    };
    let includes_last = includes(below)?;
    Some(Repeat { name: name.clone(), from: Some(from), to: highest.clone(), includes_last, step: None, filter: None })
}

/// The loop that the first of `conditions` means, with the others as its filter.
pub fn as_filtered_loop(conditions: Vec<Node>) -> Option<Repeat> {
    let operands = |node: Node| if let Syntax::Logic(Logic::And, all) = node.syntax { all } else { vec![node] };
    let mut conditions = conditions.into_iter().flat_map(operands);
    let repeat = as_loop(&conditions.next()?)?;
    let others: Vec<_> = conditions.collect();
    let span = others.first().zip(others.last()).map(|(first, last)| first.span.start..last.span.end);
    Some(Repeat { filter: span.map(|span| Node { span, syntax: Syntax::Logic(Logic::And, others) }), ..repeat })
}

/// Gives `repeat` to the `min` or `max` in `value` that it is about. Returns `false` if there is none, or it is unclear which.
///
/// One with a single term needs a loop, so it is meant. One with several is meant only if it is the only one.
pub fn bind(value: &mut Node, repeat: &Repeat) -> bool {
    let name = &repeat.name;
    let folds = count_folds(value, name);
    let mut node = value;
    loop {
        if terms_of_fold(node).is_some_and(|terms| terms.len() == 1 || folds == 1) {
            break;
        }
        match node.parts_mut().into_iter().find(|part| part.mentions(name)) {
            Some(part) => node = part,
            None => return false,
        }
    }
    let Syntax::Apply { arguments, .. } = &mut node.syntax else { return false };
    let looped = arguments.iter_mut().filter(|term| term.value.mentions(name));
    looped.map(|term| term.repeat = Some(repeat.clone().into())).count() > 0
}

/// The terms of a `min` or a `max` that has no loop yet.
fn terms_of_fold(node: &Node) -> Option<&[Term]> {
    let Syntax::Apply { name, is_call: true, arguments, .. } = &node.syntax else { return None };
    let is_fold = matches!(name.parse(), Ok(Fold::Min | Fold::Max));
    (is_fold && arguments.iter().all(|term| term.repeat.is_none())).then_some(arguments)
}

/// Of those that mention `name`.
fn count_folds(node: &Node, name: &str) -> usize {
    let own = terms_of_fold(node).is_some() && node.mentions(name);
    usize::from(own) + node.parts().into_iter().map(|part| count_folds(part, name)).sum::<usize>()
}

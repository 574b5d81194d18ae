//! Giving each name its meaning: the table, the row, a variable or a function.

use std::collections::HashMap;

use super::{
    Answer, Counting, Fault, Recurrence, Value,
    error::Span,
    expr::{Case, Expr, Fold, Index, Repeat, Term},
    syntax::{self, Line, Node, Statement, Syntax, Unary},
    value::Arithmetic,
};

type Resolved<T> = Result<T, (Span, Fault)>;

pub fn is_built_in(name: &str) -> bool {
    name.parse::<Fold>().is_ok() || ["abs", "range", "inf", "answer"].contains(&name)
}

pub fn recurrence(mut lines: Vec<Line>) -> Resolved<Recurrence> {
    let mut names = Names { table: lines.iter().find_map(name_of_head), ..Names::default() };
    let mut cases = Vec::new();
    let mut answer = None;
    let mut said_first = None;
    // A constant may be defined below the lines that use it.
    lines.sort_by_key(|line| !matches!(line.statement, Statement::Constant { .. }));
    for Line { number, span, statement } in lines {
        names.variables.clear();
        names.reads = 0;
        let is_repeated = match statement {
            Statement::CountFrom(first) => said_first.replace(first).is_some(),
            Statement::Constant { name, value } => {
                let known = names.expr(value).ok().and_then(|value| constant(&value));
                let value = known.filter(|_| name != "n").ok_or((span.clone(), Fault::BadConstant))?;
                names.constants.insert(name, value).is_some()
            }
            Statement::Answer(value) => answer.replace(Answer { line: number, value: names.expr(value)? }).is_some(),
            Statement::Case { head, value, guard } => {
                cases.push(names.case(number, head, value, guard)?);
                false
            }
        };
        if is_repeated {
            return Err((span, Fault::Repeated));
        }
    }
    if cases.is_empty() && answer.is_none() {
        return Err((0..0, Fault::Empty));
    }
    lift_base_cases(&mut cases);
    let counting = match said_first {
        Some(first) => Counting::Said(first),
        None if answer.as_ref().is_some_and(|answer| answer.value.has(&is_whole_row_from_zero)) => {
            Counting::ImpliedByAnswer
        }
        None => Counting::Assumed,
    };
    Ok(Recurrence {
        table: names.table.unwrap_or_else(|| "f".into()),
        row: names.row,
        indices: names.indices.unwrap_or_else(|| ["l".into(), "r".into()]),
        counting,
        cases,
        answer,
    })
}

/// Books put the base cases last. Those that the general case would hide are tried with the other base cases, first.
fn lift_base_cases(cases: &mut Vec<Case>) {
    let Some(general) = cases.iter().position(Case::is_general) else { return };
    let hidden: Vec<_> = cases.extract_if(general.., |case| case.is_base()).collect();
    let leading = cases.iter().take_while(|case| case.is_base()).count();
    cases.splice(leading..leading, hidden);
}

/// The value of arithmetic on numbers alone.
fn constant(expr: &Expr) -> Option<Value> {
    match expr {
        Expr::Constant(value) => Some(*value),
        Expr::Prefix(signs, operand) if signs[..] == [Unary::Minus] => constant(operand)?.negated().ok(),
        Expr::Arithmetic(first, rest) => rest
            .iter()
            .try_fold(constant(first)?, |left, (operator, right)| operator.apply(left, constant(right)?).ok()),
        _ => None,
    }
}

fn name_of_head(line: &Line) -> Option<String> {
    match &line.statement {
        Statement::Case { head: Node { syntax: Syntax::Apply { name, .. }, .. }, .. } => Some(name.clone()),
        _ => None,
    }
}

/// `[0][n-1]`.
fn is_whole_row_from_zero(expr: &Expr) -> bool {
    let Expr::Cell { indices, .. } = expr else { return false };
    let [Expr::Constant(Value::Number(0)), Expr::Arithmetic(first, rest)] = &**indices else { return false };
    matches!((&**first, &rest[..]), (Expr::Count, [(Arithmetic::Minus, Expr::Constant(Value::Number(1)))]))
}

/// `i`, `i + 1` or `i - 1`, as the name and the number.
fn name_with_offset(node: &Node) -> Option<(&str, i64)> {
    match &node.syntax {
        Syntax::Name(name) => Some((name, 0)),
        Syntax::Arithmetic(first, rest) => match (&first.syntax, &rest[..]) {
            (Syntax::Name(name), [(sign, Node { syntax: Syntax::Number(number), .. })]) if sign.is_additive() => {
                Some((name, if *sign == Arithmetic::Plus { *number } else { -number }))
            }
            _ => None,
        },
        _ => None,
    }
}

#[derive(Default)]
struct Names {
    table: Option<String>,
    row: Option<String>,
    constants: HashMap<String, Value>,
    /// Those of the last head that leaves both free.
    indices: Option<[String; 2]>,
    /// Those that the current line has brought in so far.
    variables: Vec<String>,
    reads: usize,
}

impl Names {
    fn case(&mut self, line: usize, head: Node, value: Node, guard: Option<Node>) -> Resolved<Case> {
        let Syntax::Apply { name, name_span, arguments, .. } = head.syntax else {
            return Err((head.span, Fault::BadStart));
        };
        let [left, right] = plain(arguments).ok_or((head.span, Fault::BadStart))?;
        self.claim_table(name, name_span)?;
        let head = [self.index(left)?, self.index(right)?];
        if let [left, right] = &self.variables[..] {
            self.indices = Some([left.clone(), right.clone()]);
        }
        let value = self.expr(value)?;
        let guard = guard.map(|guard| self.expr(guard)).transpose()?;
        let fixed = || head.iter().filter_map(|index| if let Index::Equal(expr) = index { Some(expr) } else { None });
        let takes_empty = fixed().next().is_some() || guard.as_ref().is_some_and(Expr::is_about_indices);
        let size = fixed().chain(&guard).chain([&value]).map(Expr::size).sum::<u64>() + 2;
        Ok(Case { line, head, guard, value, takes_empty, size })
    }

    fn index(&mut self, node: Node) -> Resolved<Index> {
        let is_new = |(name, _): &(&str, i64)| *name != "n" && !self.variables.iter().any(|known| known == name);
        if let Some((name, offset)) = name_with_offset(&node).filter(is_new) {
            // It could mean any index, or only the constant's.
            if self.constants.contains_key(name) {
                return Err((node.span, Fault::BadHead));
            }
            self.variables.push(name.into());
            return Ok(Index::Free(offset));
        }
        let span = node.span.clone();
        self.expr(node).ok().filter(Expr::is_about_indices).map(Index::Equal).ok_or((span, Fault::BadHead))
    }

    fn claim_table(&mut self, name: String, span: Span) -> Resolved<()> {
        match self.table.get_or_insert_with(|| name.clone()) {
            table if *table == name => Ok(()),
            table => Err((span, Fault::SecondTable(table.clone()))),
        }
    }

    fn expr(&mut self, node: Node) -> Resolved<Expr> {
        Ok(match node.syntax {
            Syntax::Number(number) => Expr::Constant(Value::Number(number)),
            Syntax::Letter(letter) => Expr::Letter(letter),
            Syntax::Name(name) => self.bare_name(&name).map_err(|fault| (node.span, fault))?,
            Syntax::Apply { name, name_span, is_call, arguments } => {
                if is_call && self.is_function(&name) {
                    self.call(&name, name_span, arguments)?
                } else {
                    self.read(name, name_span, arguments)?
                }
            }
            Syntax::Prefix(operators, operand) => Expr::Prefix(operators, self.boxed(*operand)?),
            Syntax::Arithmetic(first, rest) => Expr::Arithmetic(self.boxed(*first)?, self.operands(rest)?),
            Syntax::Comparison(first, rest) => Expr::Comparison(self.boxed(*first)?, self.operands(rest)?),
            Syntax::Logic(logic, operands) => Expr::Logic(logic, self.all(operands)?),
            Syntax::Conditional(branches, last) => Expr::Conditional(self.branches(branches)?, self.boxed(*last)?),
            Syntax::List(_) => return Err((node.span, Fault::StrayList)),
        })
    }

    fn boxed(&mut self, node: Node) -> Resolved<Box<Expr>> {
        self.expr(node).map(Box::new)
    }

    fn pair(&mut self, [left, right]: [Node; 2]) -> Resolved<Box<[Expr; 2]>> {
        Ok(Box::new([self.expr(left)?, self.expr(right)?]))
    }

    // These three are loops because a debug build gives each iterator adapter a frame, at each of 100 levels.
    fn all(&mut self, nodes: Vec<Node>) -> Resolved<Vec<Expr>> {
        let mut all = Vec::new();
        for node in nodes {
            all.push(self.expr(node)?);
        }
        Ok(all)
    }

    fn operands<T>(&mut self, rest: Vec<(T, Node)>) -> Resolved<Vec<(T, Expr)>> {
        let mut operands = Vec::new();
        for (operator, node) in rest {
            operands.push((operator, self.expr(node)?));
        }
        Ok(operands)
    }

    fn branches(&mut self, written: Vec<(Node, Node)>) -> Resolved<Vec<(Expr, Expr)>> {
        let mut branches = Vec::new();
        for (condition, value) in written {
            branches.push((self.expr(condition)?, self.expr(value)?));
        }
        Ok(branches)
    }

    fn bare_name(&self, name: &str) -> Result<Expr, Fault> {
        if let Some(slot) = self.variables.iter().rposition(|variable| variable == name) {
            return Ok(Expr::Variable(slot));
        }
        if let Some(value) = self.constants.get(name) {
            return Ok(Expr::Constant(*value));
        }
        match name {
            "n" => Ok(Expr::Count),
            "inf" | "INF" | "Inf" | "INT_MAX" => Ok(Expr::Constant(Value::Infinity)),
            "INT_MIN" => Ok(Expr::Constant(Value::MinusInfinity)),
            "true" | "True" => Ok(Expr::Constant(true.into())),
            "false" | "False" => Ok(Expr::Constant(false.into())),
            _ => Err(Fault::UnknownName),
        }
    }

    fn is_function(&self, name: &str) -> bool {
        (name == "abs" || name.parse::<Fold>().is_ok()) && self.table.as_deref() != Some(name)
    }

    /// Of the table or of the row.
    fn read(&mut self, name: String, span: Span, arguments: Vec<syntax::Term>) -> Resolved<Expr> {
        if name == "len" || (name == "sum" && arguments.len() == 1) {
            return Err((span, Fault::Foreign));
        }
        if arguments.len() == 2 && self.row.as_ref() != Some(&name) {
            let indices = plain(arguments).ok_or((span.clone(), Fault::StrayList))?;
            self.claim_table(name, span)?;
            let number = self.reads;
            self.reads += 1;
            return Ok(Expr::Cell { indices: self.pair(indices)?, number });
        }
        let is_table = self.table.as_ref() == Some(&name);
        let [index] = plain(arguments).filter(|_| !is_table).ok_or((span.clone(), Fault::BadArguments))?;
        match self.row.get_or_insert_with(|| name.clone()) {
            row if *row == name => Ok(Expr::Item(self.boxed(index)?)),
            row => Err((span, Fault::SecondRow(row.clone()))),
        }
    }

    fn call(&mut self, name: &str, span: Span, mut arguments: Vec<syntax::Term>) -> Resolved<Expr> {
        let misused = (span, Fault::BadArguments);
        let Ok(fold) = name.parse() else {
            let [only] = plain(arguments).ok_or(misused)?;
            return Ok(Expr::Abs(self.boxed(only)?));
        };
        match &mut arguments[..] {
            [syntax::Term { value: Node { syntax: Syntax::List(terms), .. }, repeat: None }] => {
                arguments = std::mem::take(terms);
            }
            all if fold == Fold::Sum && all.iter().all(|term| term.repeat.is_none()) => {
                return Ok(Expr::SumOfItems(self.pair(plain(arguments).ok_or(misused)?)?));
            }
            _ => {}
        }
        let mut terms = Vec::new();
        for argument in arguments {
            terms.push(match argument.repeat {
                Some(repeat) => self.repeated(argument.value, repeat)?,
                None => Term { value: self.expr(argument.value)?, repeat: None },
            });
        }
        Ok(Expr::Fold(fold, terms))
    }

    fn repeated(&mut self, value: Node, written: Box<syntax::Repeat>) -> Resolved<Term> {
        let number = |number| Ok(Expr::Constant(Value::Number(number)));
        let from = written.from.map_or(number(0), |from| self.expr(from))?;
        let to = self.expr(written.to)?;
        let step = written.step.map_or(number(1), |step| self.expr(step))?;
        self.variables.push(written.name.clone());
        let value = self.expr(value)?;
        let filter = written.filter.map(|filter| self.expr(filter)).transpose()?;
        self.variables.pop();
        let size = 1 + value.size() + filter.as_ref().map_or(0, Expr::size);
        let repeat = Repeat { name: written.name, from, to, includes_last: written.includes_last, step, filter, size };
        Ok(Term { value, repeat: Some(repeat.into()) })
    }
}

/// Exactly `N` arguments, none with a `for`.
fn plain<const N: usize>(arguments: Vec<syntax::Term>) -> Option<[Node; N]> {
    let nodes: Option<Vec<_>> = arguments.into_iter().map(|term| term.repeat.is_none().then_some(term.value)).collect();
    nodes?.try_into().ok()
}

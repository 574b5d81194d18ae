//! Equations and bars. Their facts are of the row on the stage, which in a what-if is not the script's.

use egui::Rect;

use super::Slide;
use crate::{
    figure::{
        Figure, Role,
        stage::{self, Quantity, Token},
    },
    lesson::{Fact, Facts, Term},
    text::explain,
};

impl Slide<'_> {
    fn facts(&self) -> Facts {
        Facts::new(&self.truth, self.selected(), self.scene().candidate())
    }

    fn quantity(&self, fact: Fact, facts: &Facts) -> Quantity {
        Quantity {
            label: explain::fact_label(self.locale, fact, facts),
            value: facts.get(fact).filter(|_| self.cue.withheld() != Some(fact)),
            role: role_of(fact),
        }
    }

    pub(super) fn draw_equation(&self, figure: &mut Figure, area: Rect, shown: usize) {
        let facts = self.facts();
        let token = |term: &Term| match term {
            Term::Fact(fact) => Token::Quantity(self.quantity(*fact, &facts)),
            Term::Symbol { is } => Token::Symbol(is.clone()),
        };
        let tokens: Vec<_> = self.scene().terms.iter().map(token).collect();
        stage::draw_equation(figure, area, &tokens, shown);
    }

    pub(super) fn draw_bars(&self, figure: &mut Figure, area: Rect, shown: usize) {
        let facts = self.facts();
        let largest = self.scene().facts().filter_map(|fact| facts.get(fact)).max().unwrap_or(1);
        let bars: Vec<_> = self.scene().facts().map(|fact| self.quantity(fact, &facts)).collect();
        stage::draw_bars(figure, area, &bars, shown, largest, self.locale);
    }
}

fn role_of(fact: Fact) -> Role {
    match fact {
        Fact::LeftPile | Fact::Below | Fact::LeftOption => Role::Left,
        Fact::RightPile | Fact::Beside | Fact::RightOption => Role::Right,
        Fact::FirstScore => Role::First,
        Fact::SecondScore => Role::Second,
        Fact::OddSum => Role::Odd,
        Fact::EvenSum => Role::Even,
        Fact::LongCalls => Role::Bad,
        Fact::LongMemoCalls | Fact::ParityMargin | Fact::GreedyMargin | Fact::Huffman | Fact::LongCandidates => {
            Role::Costly
        }
        Fact::LongCells | Fact::BestMargin | Fact::Answer => Role::Good,
        _ => Role::Ink,
    }
}

//! What the designer says about a puzzle: which jewels its best route should take and leave, and
//! which checks it fails on purpose.

use enum_iterator::{Sequence, all};

use super::{Jewel, JewelSet};

/// What the designer wants the best route to do with one jewel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Take,
    Leave,
}

/// A check that a puzzle can fail, in the order in which failures are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Sequence)]
pub enum Check {
    Answer,
    MissingEnd,
    WalledOff,
    TooFewJewels,
    OverBudget,
    OnTheWay,
    TooClose,
    EmptyQuarter,
    Worthless,
    OutOfReach,
    TakesTooFew,
    LeavesTooFew,
    Tied,
    Obvious,
    TelltaleSum,
    SpareSteps,
}

impl Check {
    /// The check's name in files and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Answer => "answer",
            Self::MissingEnd => "missing_end",
            Self::WalledOff => "walled_off",
            Self::TooFewJewels => "too_few_jewels",
            Self::OverBudget => "over_budget",
            Self::OnTheWay => "on_the_way",
            Self::TooClose => "too_close",
            Self::EmptyQuarter => "empty_quarter",
            Self::Worthless => "worthless",
            Self::OutOfReach => "out_of_reach",
            Self::TakesTooFew => "takes_too_few",
            Self::LeavesTooFew => "leaves_too_few",
            Self::Tied => "tied",
            Self::Obvious => "obvious",
            Self::TelltaleSum => "telltale_sum",
            Self::SpareSteps => "spare_steps",
        }
    }

    /// The check with this name, in either case, with its words joined in any way.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase().replace(['-', ' '], "_");
        all::<Self>().find(|check| check.name() == name)
    }
}

/// The designer's wishes for a puzzle. No jewel is both to be taken and to be left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Intent {
    take: JewelSet,
    leave: JewelSet,
    /// One bit for each check that the puzzle fails on purpose.
    accepted: u16,
}

impl Intent {
    pub fn take(self) -> JewelSet {
        self.take
    }

    pub fn leave(self) -> JewelSet {
        self.leave
    }

    /// The jewels that are marked Take or Leave.
    pub fn marked(self) -> JewelSet {
        self.take.union(self.leave)
    }

    pub fn wish(self, jewel: Jewel) -> Option<Wish> {
        if self.take.contains(jewel) {
            Some(Wish::Take)
        } else if self.leave.contains(jewel) {
            Some(Wish::Leave)
        } else {
            None
        }
    }

    pub fn with_wish(self, jewel: Jewel, wish: Option<Wish>) -> Self {
        let take = self.take.without(jewel);
        let leave = self.leave.without(jewel);
        match wish {
            Some(Wish::Take) => Self { take: take.with(jewel), leave, ..self },
            Some(Wish::Leave) => Self { take, leave: leave.with(jewel), ..self },
            None => Self { take, leave, ..self },
        }
    }

    /// Marks the jewels in `taken` as Take, and the rest of `jewels` as Leave.
    pub fn with_answer(self, taken: JewelSet, jewels: JewelSet) -> Self {
        Self { take: taken, leave: jewels.minus(taken), ..self }
    }

    /// Drops the wishes for all jewels but these.
    pub fn limited_to(self, jewels: JewelSet) -> Self {
        Self {
            take: self.take.intersection(jewels),
            leave: self.leave.intersection(jewels),
            ..self
        }
    }

    pub fn accepts(self, check: Check) -> bool {
        self.accepted >> check as u16 & 1 == 1
    }

    pub fn accepted(self) -> impl Iterator<Item = Check> {
        all::<Check>().filter(move |&check| self.accepts(check))
    }

    pub fn accepting(self, check: Check, is_accepted: bool) -> Self {
        let others = self.accepted & !(1 << check as u16);
        Self { accepted: others | u16::from(is_accepted) << check as u16, ..self }
    }
}

const _: () = assert!(Check::CARDINALITY <= u16::BITS as usize);

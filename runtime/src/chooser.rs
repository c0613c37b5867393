//! Where the variety in dialogs comes from.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Picks one of several phrases. Any `FnMut(usize) -> usize` is one, so a closure adapts any
/// generator, and `|_| 0` always takes the first phrase.
pub trait Chooser {
    /// A number below `count`, which is at least 2. A larger one wraps around.
    fn choose(&mut self, count: usize) -> usize;
}

impl<F: FnMut(usize) -> usize> Chooser for F {
    #[inline]
    fn choose(&mut self, count: usize) -> usize {
        self(count)
    }
}

/// A small, fast [`Chooser`]. One seed gives the same choices on every target.
#[derive(Clone, Debug)]
pub struct SeededChooser(Xoshiro256PlusPlus);

impl SeededChooser {
    /// A chooser whose choices `seed` decides.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

/// Seeded differently each time.
#[cfg(feature = "std")]
impl Default for SeededChooser {
    fn default() -> Self {
        use std::hash::{BuildHasher, RandomState};
        Self::new(RandomState::new().hash_one(()))
    }
}

impl Chooser for SeededChooser {
    #[inline]
    fn choose(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * u64::from(count as u32)) >> 32) as usize
    }
}

/// This thread's chooser. It is borrowed only for the choice, as a slot's value may itself render.
#[cfg(feature = "std")]
pub(crate) struct ThreadChooser;

#[cfg(feature = "std")]
impl Chooser for ThreadChooser {
    #[inline]
    fn choose(&mut self, count: usize) -> usize {
        std::thread_local!(static CHOOSER: core::cell::RefCell<SeededChooser> = Default::default());
        CHOOSER.try_with(|chooser| chooser.borrow_mut().choose(count)).unwrap_or_default()
    }
}

/// A number below `count`, or 0. The chooser is asked only if there is a choice.
#[inline]
pub(crate) fn pick<C: Chooser + ?Sized>(chooser: &mut C, count: usize) -> usize {
    if count < 2 {
        return 0;
    }
    let choice = chooser.choose(count);
    if choice < count { choice } else { choice % count }
}

/// Like [`pick`], but never `last` if there is another.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn pick_other<C: Chooser + ?Sized>(
    chooser: &mut C,
    count: usize,
    last: Option<usize>,
) -> usize {
    match last {
        Some(last) if count > 1 && last < count => {
            let choice = pick(chooser, count - 1);
            choice + usize::from(choice >= last)
        }
        _ => pick(chooser, count),
    }
}

//! Timing that the benchmarks share.

use std::time::Instant;

/// A contender: its name, and a function that does its work this many times.
pub type Contender<'a> = (&'a str, &'a mut dyn FnMut(usize));

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Nanoseconds for one piece of each contender's work: the median of short rounds in which they take
/// turns, so that other load on the machine falls on all alike.
pub fn race(times: usize, contenders: &mut [Contender<'_>]) -> Vec<f64> {
    const ROUNDS: usize = 101;
    let mut rounds = vec![Vec::new(); contenders.len()];
    for _ in 0..ROUNDS {
        for ((_, work), rounds) in contenders.iter_mut().zip(&mut rounds) {
            work(times / 4 + 1);
            let start = Instant::now();
            work(times);
            rounds.push(start.elapsed().as_nanos() as f64 / times as f64);
        }
    }
    rounds.into_iter().map(median).collect()
}

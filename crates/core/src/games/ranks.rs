//! Finds the nth of the moves that are left, without counting through them: a Fenwick tree.

/// How many moves each place has. A place is an edge or a heap.
pub struct Ranks {
    /// Entry `n`, counted from 1, sums the `lowest_bit(n)` places that end there.
    sums: Vec<u64>,
    total: u64,
}

impl Ranks {
    pub fn new(counts: impl IntoIterator<Item = u64>) -> Self {
        let mut sums = Vec::from_iter(counts);
        let total = sums.iter().sum();
        for end in 1..=sums.len() {
            let sum = sums[end - 1];
            if let Some(wider) = sums.get_mut(end + lowest_bit(end) - 1) {
                *wider += sum;
            }
        }
        Self { sums, total }
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    /// The place has at least `count` moves.
    pub fn remove(&mut self, place: usize, count: u64) {
        self.total -= count;
        let mut end = place + 1;
        while let Some(sum) = self.sums.get_mut(end - 1) {
            *sum -= count;
            end += lowest_bit(end);
        }
    }

    /// The place of the move with this rank among all, and its rank there. Both count from 0.
    pub fn find(&self, mut rank: u64) -> Option<(usize, u64)> {
        let mut place = 0;
        for power in (0..=self.sums.len().checked_ilog2()?).rev() {
            let end = place + (1 << power);
            if let Some(&sum) = self.sums.get(end - 1).filter(|&&sum| sum <= rank) {
                (place, rank) = (end, rank - sum);
            }
        }
        (place < self.sums.len()).then_some((place, rank))
    }
}

fn lowest_bit(number: usize) -> usize {
    1 << number.trailing_zeros()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn ranks_agree_with_a_list_of_the_moves() {
        let rng = &mut Rng::new(1);
        for places in 0..40 {
            let mut counts: Vec<u64> = (0..places).map(|_| rng.below(4) as u64).collect();
            let mut ranks = Ranks::new(counts.clone());
            loop {
                let moves = |place| (0..counts[place]).map(move |rank| (place, rank));
                let listed: Vec<_> = (0..places).flat_map(moves).collect();
                let found: Vec<_> = (0..).map_while(|rank| ranks.find(rank)).collect();
                assert_eq!((&found, ranks.total()), (&listed, listed.len() as u64));
                let Some((place, rank)) = rng.pick(&listed) else {
                    break;
                };
                counts[place] -= rank + 1;
                ranks.remove(place, rank + 1);
            }
        }
    }
}

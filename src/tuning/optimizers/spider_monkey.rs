//! Binary spider monkey optimization: members copy bits from their group's leader, from the global leader and from
//! each other, in groups that split and merge when the loss stops falling.

use std::ops::{Range, RangeInclusive};

use crate::tuning::optimizer::{InitialState, Optimizer, Point, StepContext, Trial, find_best_index};

/// The probability that a bit is unchanged in the local leader phase, or is redrawn when its group restarts.
const PERTURBATION_RATE: f64 = 0.3;
/// Leader phases without improvement before the population is regrouped: this fraction of the budget's, within the
/// range below. A small budget then still has time to split.
const STAGNATION_FRACTION: f64 = 0.15;
const GLOBAL_LEADER_LIMITS: RangeInclusive<u32> = 1..=10;
/// Iterations without improvement before a group restarts.
const LOCAL_LEADER_LIMIT: u32 = 3;
const MAX_GROUP_COUNT: usize = 5;

#[derive(Clone, Copy, PartialEq, Debug)]
enum Phase {
    LocalLeader,
    GlobalLeader,
    /// The paper's local leader decision phase.
    Restart,
}

#[derive(Clone, Copy)]
struct StagnationCounter {
    best_loss: f64,
    /// Records since `best_loss` fell.
    count: u32,
}

impl StagnationCounter {
    const INITIAL: Self = StagnationCounter { best_loss: f64::INFINITY, count: 0 };

    /// Records the state of `members`. Returns whether the count has reached `limit`, after which it restarts.
    fn record_members(&mut self, members: &[Trial], limit: u32) -> bool {
        let loss = members[find_best_index(members)].loss;
        self.count = if loss < self.best_loss { 0 } else { self.count % limit + 1 };
        self.best_loss = self.best_loss.min(loss);
        self.count == limit
    }
}

pub struct SpiderMonkey {
    population: Vec<Trial>,
    /// The bits that encode each coordinate.
    bit_counts: Vec<u32>,
    phase: Phase,
    /// The members that move in this phase.
    active_indices: Vec<usize>,
    /// One for each group.
    group_counters: Vec<StagnationCounter>,
    global_counter: StagnationCounter,
    global_leader_limit: u32,
}

impl SpiderMonkey {
    fn new(population: Vec<Trial>, bit_counts: &[u32]) -> Self {
        SpiderMonkey {
            global_counter: StagnationCounter {
                best_loss: population.iter().map(|member| member.loss).fold(f64::INFINITY, f64::min),
                count: 0,
            },
            global_leader_limit: *GLOBAL_LEADER_LIMITS.end(),
            population,
            bit_counts: bit_counts.to_vec(),
            phase: Phase::LocalLeader,
            active_indices: Vec::new(),
            group_counters: vec![StagnationCounter::INITIAL],
        }
    }

    fn get_group_members(&self, group_index: usize) -> Range<usize> {
        let get_start = |group_index: usize| group_index * self.population.len() / self.group_counters.len();
        get_start(group_index)..get_start(group_index + 1)
    }

    /// Returns each coordinate's bin in Gray code, so that adjacent bins differ by one bit.
    fn encode_point(&self, point: &[f64]) -> Vec<bool> {
        let mut bits = Vec::new();
        for (&x, &bit_count) in point.iter().zip(&self.bit_counts) {
            let bin_count = 1u32 << bit_count;
            let bin = ((x * f64::from(bin_count)) as u32).min(bin_count - 1);
            let gray_code = bin ^ (bin >> 1);
            bits.extend((0..bit_count).rev().map(|shift| (gray_code >> shift) & 1 == 1));
        }
        bits
    }

    /// Returns the centre of the bins that `bits` encode.
    fn decode_point(&self, bits: &[bool]) -> Point {
        let mut bits = bits.iter();
        let mut point = Vec::new();
        for &bit_count in &self.bit_counts {
            let mut bin = 0u32;
            for &bit in bits.by_ref().take(bit_count as usize) {
                bin = (bin << 1) | ((bin & 1) ^ u32::from(bit));
            }
            point.push((f64::from(bin) + 0.5) / f64::from(1u32 << bit_count));
        }
        point
    }

    fn propose_move(&self, index: usize, context: &mut StepContext) -> Point {
        let mut groups =
            (0..self.group_counters.len()).map(|group_index| self.get_group_members(group_index));
        let members =
            groups.find(|members| members.contains(&index)).expect("the groups cover the population");
        let group = &self.population[members.clone()];
        let local_leader = &group[find_best_index(group)].point;
        let global_leader = &context.best.point;
        let mut sample_peer = || &group[context.sample_other_index(group.len(), index - members.start)].point;
        let guides = match self.phase {
            Phase::LocalLeader => [local_leader, sample_peer()],
            Phase::GlobalLeader => [global_leader, sample_peer()],
            Phase::Restart => [local_leader, global_leader],
        };
        let [first_guide, second_guide] = guides.map(|guide| self.encode_point(guide));

        let mut bits = self.encode_point(&self.population[index].point);
        for (bit_index, bit) in bits.iter_mut().enumerate() {
            match self.phase {
                Phase::LocalLeader if context.sample_uniform() < PERTURBATION_RATE => {}
                Phase::Restart if context.sample_uniform() < PERTURBATION_RATE => {
                    *bit = context.sample_uniform() < 0.5
                }
                _ => {
                    let follows_first = context.sample_uniform() < 0.5 && first_guide[bit_index] != *bit;
                    let follows_second = context.sample_uniform() < 0.5 && second_guide[bit_index] != *bit;
                    *bit ^= follows_first || follows_second;
                }
            }
        }
        self.decode_point(&bits)
    }

    /// Splits a stagnant population into one more group, or merges it once it has the most.
    fn regroup_if_stagnant(&mut self) {
        if self.global_counter.record_members(&self.population, self.global_leader_limit) {
            let max_group_count = MAX_GROUP_COUNT.min(self.population.len() / 2);
            let group_count = self.group_counters.len() % max_group_count + 1;
            self.group_counters = vec![StagnationCounter::INITIAL; group_count];
        }
    }

    /// Marks the stagnant groups for a restart. Returns the next phase.
    fn finish_iteration(&mut self) -> Phase {
        self.active_indices.clear();
        for group_index in 0..self.group_counters.len() {
            let members = self.get_group_members(group_index);
            if self.group_counters[group_index]
                .record_members(&self.population[members.clone()], LOCAL_LEADER_LIMIT)
            {
                self.active_indices.extend(members);
            }
        }
        if self.active_indices.is_empty() { Phase::LocalLeader } else { Phase::Restart }
    }

    /// Draws the members that move in the global leader phase. The best has fitness 1, and so always moves.
    fn sample_by_fitness(&self, context: &mut StepContext) -> Vec<usize> {
        let best_loss = self.population[find_best_index(&self.population)].loss;
        let is_selected = |&index: &usize| {
            let loss = self.population[index].loss;
            let fitness = if loss > best_loss { 1.0 / (1.0 + loss - best_loss) } else { 1.0 };
            context.sample_uniform() < 0.9 * fitness + 0.1
        };
        (0..self.population.len()).filter(is_selected).collect()
    }
}

impl Optimizer for SpiderMonkey {
    fn initialize(initial: InitialState, context: &mut StepContext) -> Self {
        // A phase takes about the same fraction of the budget as the initial population did.
        let limit = (STAGNATION_FRACTION / context.progress) as u32;
        let global_leader_limit = limit.clamp(*GLOBAL_LEADER_LIMITS.start(), *GLOBAL_LEADER_LIMITS.end());
        SpiderMonkey { global_leader_limit, ..SpiderMonkey::new(initial.population, initial.bit_counts) }
    }

    fn ask(&mut self, context: &mut StepContext) -> Vec<Point> {
        match self.phase {
            Phase::LocalLeader => self.active_indices = (0..self.population.len()).collect(),
            Phase::GlobalLeader => self.active_indices = self.sample_by_fitness(context),
            Phase::Restart => {}
        }
        self.active_indices.iter().map(|&index| self.propose_move(index, context)).collect()
    }

    fn tell(&mut self, trials: Vec<Trial>) {
        for (&index, trial) in self.active_indices.iter().zip(trials) {
            if self.phase == Phase::Restart || trial.loss <= self.population[index].loss {
                self.population[index] = trial;
            }
        }
        if self.phase != Phase::Restart {
            self.regroup_if_stagnant();
        }
        self.phase = match self.phase {
            Phase::LocalLeader => Phase::GlobalLeader,
            Phase::GlobalLeader => self.finish_iteration(),
            Phase::Restart => Phase::LocalLeader,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::optimizer::test_support::*;

    const OFF: f64 = 0.25;
    const ON: f64 = 0.75;

    #[test]
    fn coordinates_are_gray_coded() {
        let optimizer = SpiderMonkey::new(Vec::new(), &[3, 1]);
        assert_eq!(optimizer.encode_point(&[5.2 / 8.0, 1.0]), [true; 4]);
        assert_eq!(optimizer.decode_point(&[true, true, false, false]), [4.5 / 8.0, OFF]);
    }

    #[test]
    fn each_phase_flips_bits_towards_its_guides() {
        let (leader, peer, member) = ([ON, OFF, ON], [OFF, ON, ON], [OFF; 3]);
        // A draw under 0.5 follows a guide. In the local leader phase, a draw before those lets the bit change.
        for (phase, draws, expected) in [
            (Phase::LocalLeader, &[0.9, 0.9, 0.0, 0.9, 0.9, 0.9, 0.0, 0.0][..], [ON, ON, OFF]),
            (Phase::GlobalLeader, &[0.9, 0.0, 0.9, 0.0, 0.9, 0.9, 0.9], [OFF, ON, OFF]),
            (Phase::Restart, &[0.9, 0.0, 0.9, 0.9, 0.9, 0.0, 0.0, 0.0], [ON, ON, ON]),
        ] {
            let optimizer = SpiderMonkey {
                phase,
                ..SpiderMonkey::new(create_population(&[leader, peer, member]), &[1; 3])
            };
            let best = Trial { point: vec![OFF, ON, OFF], loss: -1.0 };
            let mut draws = draws.iter();
            let mut context = StepContext { progress: 0.5, best: &best, rng: &mut || *draws.next().unwrap() };
            assert_eq!(optimizer.propose_move(2, &mut context), expected, "{phase:?}");
        }
    }

    #[test]
    fn fitter_members_follow_the_global_leader_more_often() {
        // Losses of 0, 1 and 2 give probabilities of 1, 0.55 and 0.4.
        let mut optimizer = SpiderMonkey::new(create_population(&[[OFF]; 3]), &[1]);
        optimizer.phase = Phase::GlobalLeader;
        let counts =
            [0.39, 0.41, 0.56].map(|draw| ask_with_draws(&mut optimizer, 0.5, &[OFF], &[draw]).len());
        assert_eq!(counts, [3, 2, 1]);
    }

    #[test]
    fn stagnant_population_restarts_splits_and_merges() {
        let mut optimizer = SpiderMonkey::new(create_population(&[[OFF]; 10]), &[1]);
        let run_iteration = |_| {
            (0..2).for_each(|_| optimizer.regroup_if_stagnant());
            (optimizer.finish_iteration(), optimizer.group_counters.len())
        };
        let (phases, group_counts): (Vec<Phase>, Vec<usize>) = (0..26).map(run_iteration).unzip();
        assert_eq!(phases.iter().position(|&phase| phase == Phase::Restart), Some(3));
        assert_eq!(group_counts.into_iter().step_by(5).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 1]);
    }

    #[test]
    fn groups_split_within_30_evaluations_on_most_seeds() {
        use rand::RngExt;
        let does_split = |&seed: &u64| {
            let mut rng = crate::random::create_rng(seed, "");
            let evaluate =
                |point: Point| Trial { loss: point.iter().filter(|&&x| x < 0.5).count() as f64, point };
            let population: Vec<Trial> =
                (0..5).map(|_| evaluate((0..12).map(|_| rng.random()).collect())).collect();
            let best = population[find_best_index(&population)].clone();
            let mut context = StepContext { progress: 5.0 / 30.0, best: &best, rng: &mut || rng.random() };
            let mut optimizer =
                SpiderMonkey::initialize(InitialState { population, bit_counts: &[1; 12] }, &mut context);
            (0..4).any(|_| {
                let points = optimizer.ask(&mut context);
                optimizer.tell(points.into_iter().map(evaluate).collect());
                optimizer.group_counters.len() > 1
            })
        };
        assert!((0..20).filter(does_split).count() >= 15);
    }
}

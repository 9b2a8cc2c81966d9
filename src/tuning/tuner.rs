//! The list of tuners. The enum, the names in recipes and on the command line, and construction all derive from it.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::de::value::{Error as NameError, StrDeserializer};
use serde::{Deserialize, Serialize};

use super::optimizer::{InitialState, Optimizer, StepContext};
use super::optimizers;
use crate::{Error, Result};

macro_rules! define_tuners {
    ($($(#[$attribute:meta])* $variant:ident = $name:tt => $optimizer:ty,)+) => {
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        pub enum Tuner {
            $($(#[$attribute])* #[serde(rename = $name)] $variant,)+
        }

        impl Tuner {
            pub const ALL: &'static [Tuner] = &[$(Tuner::$variant),+];

            /// Returns the name that recipes, projects and `--tuner` use.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Tuner::$variant => $name,)+
                }
            }

            pub(super) fn create_optimizer(
                self,
                initial: InitialState,
                context: &mut StepContext,
            ) -> Box<dyn Optimizer> {
                match self {
                    $(Tuner::$variant => Box::new(<$optimizer>::initialize(initial, context)),)+
                }
            }
        }
    };
}

define_tuners! {
    /// Disables tuning: the search has a budget of 0.
    #[default]
    None = "none" => optimizers::random::RandomSearch,
    GreyWolf = "grey-wolf" => optimizers::grey_wolf::GreyWolf,
    Archimedes = "archimedes" => optimizers::archimedes::Archimedes,
    Crow = "crow" => optimizers::crow::CrowSearch,
    ChaoticCrow = "chaotic-crow" => optimizers::chaotic_crow::ChaoticCrowSearch,
    SpiderMonkey = "spider-monkey" => optimizers::spider_monkey::SpiderMonkey,
    Chameleon = "chameleon" => optimizers::chameleon::ChameleonSwarm,
    Beetle = "beetle" => optimizers::beetle::BeetleAntennae,
    Random = "random" => optimizers::random::RandomSearch,
    DifferentialEvolution = "differential-evolution" => optimizers::differential_evolution::DifferentialEvolution,
    ParticleSwarm = "particle-swarm" => optimizers::particle_swarm::ParticleSwarm,
    Genetic = "genetic" => optimizers::genetic::GeneticAlgorithm,
    CmaEs = "cma-es" => optimizers::cma_es::CmaEs,
}

impl FromStr for Tuner {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Tuner::deserialize(StrDeserializer::<NameError>::new(name))
            .map_err(|cause| engine_error!("tuning-unknown-tuner", cause = cause.to_string()))
    }
}

impl Display for Tuner {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl clap::ValueEnum for Tuner {
    fn value_variants<'a>() -> &'a [Self] {
        Tuner::ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(self.as_str().into())
    }
}

#[test]
fn every_name_parses_to_its_tuner() {
    for &tuner in Tuner::ALL {
        assert_eq!(tuner.as_str().parse(), Ok(tuner));
    }
    assert!("wolf".parse::<Tuner>().unwrap_err().to_string().contains("grey-wolf"));
}

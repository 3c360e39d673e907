//! What a review records about each move.

use serde::{Deserialize, Serialize};

use super::{remark::Remark, verdict::Verdict};

/// One move's entry in a review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewedMove {
    pub verdict: Verdict,
    /// A quick estimate of the mean cost of a random move here, in hundredths of a seed.
    pub random_move_cost: i32,
    /// A remark on what the move achieves, if it is a good move.
    pub praise: Option<Remark>,
}

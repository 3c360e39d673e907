mod bench;

use mancala::{engine::solver::Size, rules::Rules};

fn main() {
    bench::run(Rules::STANDARD, Size { endgame_seeds: 16, table_megabytes: 256 });
}

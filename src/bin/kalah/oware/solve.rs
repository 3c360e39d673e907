//! `kalah solve --game oware`: prints the margins that can be proven within a few seconds. Where
//! they cannot, it says so, and gives the proven bounds.

use anyhow::{Result, bail, ensure};
use mancala::{computer::Computer, engine::search::root::Goal, rules::Game};

use crate::{
    lines::answer_each,
    options::Options,
    solve::{Solution, SolveArguments, proven_bounds},
};

pub fn run(options: Options, arguments: &SolveArguments) -> Result<()> {
    ensure!(
        arguments.keep.is_none() && !arguments.reorder,
        "--keep and --reorder are for Kalah only"
    );
    let goal = if arguments.best { Goal::Best } else { Goal::Everything };
    let mut computer = Computer::new();
    answer_each(|line| {
        let game = Game::set_up(options.position(line)?, options.variant());
        let root = computer.solve(&game, goal);
        if !root.has_reached(goal) {
            bail!(
                "cannot prove this position, because Oware can be solved only near its end. \
                 Proven so far: {}",
                proven_bounds(&root, goal)
            );
        }
        let solution = Solution {
            margin: root.margin(root.best_lower_bound()),
            margins: (!arguments.best).then(|| root.atlas_entry().margins),
            line: arguments.line.then(|| best_line(game.clone(), &mut computer)).transpose()?,
        };
        arguments.format.line(game.position(), &solution.fields(), &solution)
    })
}

fn best_line(mut game: Game, computer: &mut Computer) -> Result<String> {
    while !game.position().is_over() {
        let root = computer.solve(&game, Goal::Best);
        match root.proven_best().filter(|_| root.has_reached(Goal::Best)) {
            Some(pit) => game.play(pit)?,
            None => bail!("cannot prove the best line beyond the moves “{}”", game.notation()),
        };
    }
    Ok(game.notation())
}

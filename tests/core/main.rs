//! Tests of the core and the `kalah` command, in one binary so that they link once.

mod backup;
mod choices;
mod coach;
mod command;
mod generated;
mod kalah;
mod lessons;
mod levels;
mod linked_games;
mod links;
mod matches;
mod model;
mod openings;
mod puzzles;
mod reasons;
mod record;
mod rules;
mod session;
mod solver;
mod support;
mod turns;

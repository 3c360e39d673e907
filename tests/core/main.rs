//! Tests of the core and the `kalah` command, in one binary so that they link once.

mod backup;
mod choices;
mod coach;
mod command;
mod editor;
mod generated;
mod kalah;
mod lessons;
mod levels;
mod linked_games;
mod links;
mod matches;
mod memory;
mod merging;
mod model;
mod openings;
mod pasting;
mod puzzles;
mod reasons;
mod record;
mod rules;
mod session;
mod solver;
mod support;
mod turns;
mod upgrade;

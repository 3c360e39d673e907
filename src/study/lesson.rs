//! The state of an interactive diagram, or of a lesson that steps through several diagrams.

use crate::{
    coach::{
        judged_try::JudgedTry,
        lessons::{self, Diagram},
        picture::{Figure, Picture, Tone},
        remark::Remark,
    },
    rules::{Game, GameType, Hole, Pit, Side},
    worker::protocol::JudgeMove,
};

/// An input to [`Lesson::reduce`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LessonAction {
    Play(Pit),
    /// Shows the engine's answer to [`Lesson::question`].
    Explain(Box<JudgedTry>),
    Reset,
    Next,
    Back,
}

/// The reader's progress through a diagram's moves, which decides the instruction to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// The reader should start with this pit.
    Begin(Pit),
    /// The reader should continue with this pit.
    Continue(Pit),
    Done,
    /// The reader has played further moves after the diagram's last.
    PastEnd,
    /// The reader has played a move that is not in the diagram.
    OffLine,
}

/// A sequence of diagrams, and the reader's game on the current one. A single diagram is a lesson
/// with one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    diagrams: Vec<Diagram>,
    step: usize,
    game: Game,
    /// The engine's judgement of the move with which the reader left the diagram's line.
    judged_try: Option<JudgedTry>,
}

impl Lesson {
    /// Opens a game's lesson for beginners at `step`, counted from 0.
    pub fn at(game: GameType, step: usize) -> Self {
        let diagrams = lessons::lesson(game).to_vec();
        let step = step.min(diagrams.len() - 1);
        Self { game: diagrams[step].start(), diagrams, step, judged_try: None }
    }

    pub fn of(diagram: Diagram) -> Self {
        Self { diagrams: vec![diagram], step: 0, game: diagram.start(), judged_try: None }
    }

    pub fn reduce(&mut self, action: LessonAction) {
        match action {
            LessonAction::Play(pit) if self.allows(pit) => self.game = self.game.then(&[pit]),
            LessonAction::Play(_) => {}
            LessonAction::Explain(judged_try) => {
                self.judged_try = self.engine_request().and(Some(*judged_try))
            }
            LessonAction::Reset => self.open(self.step),
            LessonAction::Next => self.open((self.step + 1).min(self.diagrams.len() - 1)),
            LessonAction::Back => self.open(self.step.saturating_sub(1)),
        }
    }

    fn open(&mut self, step: usize) {
        self.step = step;
        self.game = self.diagram().start();
        self.judged_try = None;
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn step_count(&self) -> usize {
        self.diagrams.len()
    }

    pub fn is_at_last_step(&self) -> bool {
        self.step + 1 == self.step_count()
    }

    pub fn diagram(&self) -> Diagram {
        self.diagrams[self.step]
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn judged_try(&self) -> Option<&JudgedTry> {
        self.judged_try.as_ref()
    }

    fn remark(&self) -> Option<Remark> {
        self.judged_try()?.remark()
    }

    /// The game to display: the position of the coach's remark if there is one, and otherwise the
    /// reader's game.
    pub fn displayed_game(&self) -> Game {
        match self.remark().zip(self.engine_request()) {
            Some((remark, question)) => remark.game_to_show(&question.game),
            None => self.game.clone(),
        }
    }

    /// Whether the reader may play `pit`. A single diagram allows any move of South's until a move
    /// has been judged. The beginner's lesson allows only the prompted move.
    pub fn allows(&self, pit: Pit) -> bool {
        match self.step_count() {
            1 => self.judged_try.is_none() && self.game.position().to_move() == Some(Side::South),
            _ => Prompt::of(self.diagram(), &self.game).pit() == Some(pit),
        }
    }

    /// The request for the engine to judge the move with which the reader left the line of a tip or
    /// of the opening guide.
    pub fn engine_request(&self) -> Option<JudgeMove> {
        let line = Some(self.diagram()).filter(Diagram::is_advice)?.line();
        let index =
            line.pits().iter().zip(self.game.pits()).position(|(one, other)| one != other)?;
        Some(JudgeMove {
            game: line.until(index),
            tried: self.game.pits()[index],
            instead_of: None,
        })
    }

    /// The drawing to show: that of the coach's remark if there is one. Otherwise it is an arrow
    /// for the next move, and before the first move also the threat that it answers.
    pub fn picture(&self) -> Picture {
        if let Some(remark) = self.remark() {
            return remark.picture;
        }
        let diagram = self.diagram();
        let mut picture = Picture::on(self.game.position());
        if diagram.shows_the_goal() {
            picture.add(Figure::Ring(Hole::Store(Side::South)), Tone::Good);
        }
        if let Some(threat) = diagram.threat().filter(|_| self.is_untouched()) {
            picture.add_move(&threat, Tone::Bad);
        }
        let pit = Prompt::of(diagram, &self.game).pit();
        if let Some(next) = self.game.legal_moves().find(|it| Some(it.pit) == pit) {
            picture.add_move(&next, Tone::Good);
        }
        picture
    }

    pub fn is_untouched(&self) -> bool {
        self.game == self.diagram().start()
    }
}

impl Prompt {
    /// `shown` is the game on the screen, which lags behind the lesson's game during an animation.
    pub fn of(diagram: Diagram, shown: &Game) -> Self {
        let line = diagram.line();
        if !line.continues(shown) {
            return if shown.continues(&line) { Self::PastEnd } else { Self::OffLine };
        }
        match line.pits().get(shown.pits().len()) {
            Some(&pit) if *shown == diagram.start() => Self::Begin(pit),
            Some(&pit) => Self::Continue(pit),
            None => Self::Done,
        }
    }

    pub fn pit(self) -> Option<Pit> {
        match self {
            Self::Begin(pit) | Self::Continue(pit) => Some(pit),
            Self::Done | Self::PastEnd | Self::OffLine => None,
        }
    }
}

//! How the window's room is shared out. The board comes first: as room runs out, Getting Started
//! shrinks to a line, the list folds to a strip, and the inspector gives way to the test panel.

use eframe::egui::{Vec2, vec2};

/// The smallest size that panels are laid out in, in points.
pub const LEAST_LAYOUT: Vec2 = vec2(660.0, 350.0);
pub const STRIP_WIDTH: f32 = 44.0;
pub const LEAST_LIST_WIDTH: f32 = 140.0;
pub const LEAST_INSPECTOR_WIDTH: f32 = 300.0;
pub const LEAST_TEST_PANEL_HEIGHT: f32 = 200.0;

/// The board's share of the window below which Getting Started and the list shrink.
const COMFORTABLE_SHARE: f32 = 0.38;
/// The board's least share of the window: a quarter, and a little for the panels' borders.
const LEAST_SHARE: f32 = 0.26;
/// The height of the menu bar, the toolbar and the status bar together.
const BARS_HEIGHT: f32 = 100.0;
const GETTING_STARTED_HEIGHT: f32 = 112.0;

/// Returns the interface's scale: the `wanted` one, or less if the panels would not fit `window`.
/// `window` is the window's size at a scale of 1.
pub fn fitting_scale(wanted: f32, window: Vec2) -> f32 {
    // Each new scale draws the fonts again, so the scale falls in steps as the window shrinks.
    const STEPS_PER_UNIT: f32 = 20.0;
    const ROUNDING_ERROR: f32 = 0.001;
    const LEAST_SCALE: f32 = 0.5;

    let largest = (window.round() / LEAST_LAYOUT).min_elem();
    wanted
        .min((largest * STEPS_PER_UNIT + ROUNDING_ERROR).floor() / STEPS_PER_UNIT)
        .max(LEAST_SCALE)
}

/// Whether the window is so low that the maze's notes get only one line.
pub fn is_low(window: Vec2) -> bool {
    window.y < 700.0
}

/// The parts of the window that the user has turned on.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub getting_started: bool,
    pub list: bool,
    pub test_panel: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GettingStartedForm {
    Card,
    /// One line in the menu bar, which takes no room from the board.
    Line,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListForm {
    Cards,
    Strip,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TestPanelPlace {
    BelowBoard,
    InPlaceOfInspector,
}

/// The form that each optional part takes in this frame. `None` means that the part is off.
pub struct Room {
    pub getting_started: Option<GettingStartedForm>,
    pub list: Option<ListForm>,
    pub test_panel: Option<TestPanelPlace>,
    /// The area that the board must keep, in square points.
    pub least_board_area: f32,
    /// The width that the side panels must leave for the board.
    pub least_board_width: f32,
}

impl Room {
    pub fn share_out(window: Vec2, wanted: Wanted) -> Self {
        let heading_height = if is_low(window) { 56.0 } else { 94.0 };
        let mut board = window - vec2(LEAST_INSPECTOR_WIDTH, BARS_HEIGHT + heading_height);
        let share = |board: Vec2| board.x * board.y / (window.x * window.y);
        let cards = vec2(if wanted.list { LEAST_LIST_WIDTH } else { 0.0 }, 0.0);
        let note = vec2(0.0, GETTING_STARTED_HEIGHT);
        let tests = vec2(0.0, if wanted.test_panel { LEAST_TEST_PANEL_HEIGHT } else { 0.0 });

        let getting_started = if !wanted.getting_started {
            None
        } else if share(board - cards - note - tests) >= COMFORTABLE_SHARE {
            board -= note;
            Some(GettingStartedForm::Card)
        } else {
            Some(GettingStartedForm::Line)
        };
        let list = if !wanted.list {
            None
        } else if share(board - cards) >= COMFORTABLE_SHARE
            && share(board - cards - tests) >= LEAST_SHARE
        {
            board -= cards;
            Some(ListForm::Cards)
        } else {
            board.x -= STRIP_WIDTH;
            Some(ListForm::Strip)
        };
        let test_panel = if !wanted.test_panel {
            None
        } else if share(board - tests) >= LEAST_SHARE {
            board -= tests;
            Some(TestPanelPlace::BelowBoard)
        } else {
            Some(TestPanelPlace::InPlaceOfInspector)
        };
        let least_board_area = LEAST_SHARE * window.x * window.y;
        let least_board_width = least_board_area / board.y;
        Self { getting_started, list, test_panel, least_board_area, least_board_width }
    }
}

//! The menu bar, and the menu of an entry in the list of mazes.

use eframe::egui::containers::menu::SubMenuButton;
use eframe::egui::{Atom, Button, MenuBar, Ui};
use enum_iterator::{Sequence, all};

use crate::editor::Reshape;
use crate::picture::Icon;
use crate::ui::command_ui::{menu_items_ui, scrolling_menu_ui, space_menu_items};
use crate::ui::cx::Cx;
use crate::ui::kit::icons::icon_atom;
use crate::ui::kit::translate::tr;
use crate::ui::kit::widgets::focus_next_control;
use crate::workbench::commands::Command as C;
use crate::workbench::files::FileAction;
use crate::workbench::{Action, Example, Focus, ViewPart};

/// Shows the menus, and then `after_menus` in the rest of the bar.
pub fn menu_bar_ui(ui: &mut Ui, cx: &mut Cx, after_menus: impl FnOnce(&mut Ui, &mut Cx)) {
    ui.spacing_mut().interact_size.y = 24.0;
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 9.0;
        ui.spacing_mut().item_spacing.x = 2.0;
        if cx.focus == Some(Focus::Menus) {
            focus_next_control(ui);
        }
        let mut menu_ui = |title: String, items_ui: fn(&mut Ui, &mut Cx)| {
            ui.menu_button(title, |ui| scrolling_menu_ui(ui, |ui| items_ui(ui, cx)));
        };
        menu_ui(tr!("menu-file"), file_menu_ui);
        menu_ui(tr!("menu-edit"), edit_menu_ui);
        menu_ui(tr!("menu-maze"), maze_menu_ui);
        menu_ui(tr!("menu-view"), view_menu_ui);
        menu_ui(tr!("menu-help"), help_menu_ui);
        after_menus(ui, cx);
    });
}

pub fn entry_menu_ui(ui: &mut Ui, cx: &mut Cx) {
    let first = [C::RenameMaze, C::DuplicateMaze, C::Play];
    let clipboard = [C::CutMaze, C::CopyMaze, C::Paste, C::SelectAllMazes];
    let moving = [C::MoveMazeUp, C::MoveMazeDown, C::SortByLevel];
    scrolling_menu_ui(ui, |ui| {
        menu_items_ui(ui, cx, &[&first, &clipboard, &moving, &[C::DeleteMaze]])
    });
}

fn file_menu_ui(ui: &mut Ui, cx: &mut Cx) {
    menu_items_ui(ui, cx, &[&[C::New, C::Open]]);
    submenu_button(tr!("menu-recent"))
        .ui(ui, |ui| scrolling_menu_ui(ui, |ui| recent_files_ui(ui, cx)));
    let mut singles = each(|example| C::Example(Some(example)));
    let levels = C::Example(Some(Example::NineLevels));
    singles.retain(|&example| example != levels);
    submenu_ui(ui, cx, tr!("menu-examples"), &[&singles, &[C::Example(None)], &[levels]]);
    let exporting = [C::Export, C::RepeatExport, C::Print];
    menu_items_ui(ui, cx, &[&[C::Import], &[C::Save, C::SaveAs], &exporting, &[C::Quit]]);
}

fn edit_menu_ui(ui: &mut Ui, cx: &mut Cx) {
    let clipboard = [
        C::Cut,
        C::Copy,
        C::CutMaze,
        C::CopyMaze,
        C::CopyPicture,
        C::Paste,
        C::Delete,
        C::SelectAll,
    ];
    let options = [C::MirrorLeftRight, C::MirrorTopBottom];
    menu_items_ui(ui, cx, &[&[C::Undo, C::Redo], &clipboard, &[]]);
    submenu_ui(ui, cx, tr!("menu-turn-selection"), &[&each(C::TurnSelection)]);
    menu_items_ui(ui, cx, &[&[], &options]);
}

fn maze_menu_ui(ui: &mut Ui, cx: &mut Cx) {
    let set = [
        C::AddMaze,
        C::DuplicateMaze,
        C::RenameMaze,
        C::DeleteMaze,
        C::SortByLevel,
        C::EditDetails,
    ];
    menu_items_ui(ui, cx, &[&set, &[C::Generate, C::AddVariant], &[C::Resize]]);
    let lines =
        [Reshape::Insert, Reshape::Delete].map(|change| each(|axis| C::Reshape(change(axis))));
    submenu_ui(ui, cx, tr!("menu-rows-and-columns"), &[&lines[0], &lines[1]]);
    let turns = each(|turn| C::Reshape(Reshape::Turn(turn)));
    let whole = [
        Reshape::Crop,
        Reshape::AddBorder,
        Reshape::ClearWalls,
        Reshape::ClearAll,
        Reshape::Invert,
    ];
    submenu_ui(ui, cx, tr!("menu-transform"), &[&turns, &whole.map(C::Reshape)]);
    let tests = [C::AddContestSet, C::WorstCases, C::AddTrickyCases, C::StartTestFile];
    ui.separator();
    submenu_ui(ui, cx, tr!("menu-contest"), &[&[C::Show(ViewPart::TestPanel)], &tests]);
}

fn view_menu_ui(ui: &mut Ui, cx: &mut Cx) {
    let insight = [each(C::Overlay), vec![C::Replay]].concat();
    let parts = all().filter(|&part| part != ViewPart::TestPanel).map(C::Show);
    let layers: Vec<C> = parts.chain([C::ShowPicture]).collect();
    menu_items_ui(
        ui,
        cx,
        &[&[C::ZoomIn, C::ZoomOut, C::Fit, C::FullScreen], &insight, &layers, &[]],
    );
    submenu_ui(ui, cx, tr!("menu-theme"), &[&each(C::Theme)]);
    submenu_ui(ui, cx, tr!("menu-language"), &[&each(C::Language)]);
    submenu_ui(ui, cx, tr!("menu-scale"), &[&each(C::Scale)]);
}

fn help_menu_ui(ui: &mut Ui, cx: &mut Cx) {
    let guides = [C::GettingStarted, C::HowTo, C::Shortcuts];
    menu_items_ui(ui, cx, &[&guides, &[C::Palette], &[C::About]]);
}

/// Returns one command for each value of `T`.
fn each<T: Sequence>(command: impl Fn(T) -> C) -> Vec<C> {
    all().map(command).collect()
}

fn submenu_ui(ui: &mut Ui, cx: &mut Cx, title: String, groups: &[&[C]]) {
    submenu_button(title).ui(ui, |ui| scrolling_menu_ui(ui, |ui| menu_items_ui(ui, cx, groups)));
}

fn submenu_button(title: String) -> SubMenuButton<'static> {
    let atoms = (icon_atom(Icon::BLANK), title, Atom::grow(), icon_atom(Icon::RIGHT));
    SubMenuButton::from_button(Button::new(atoms))
}

fn recent_files_ui(ui: &mut Ui, cx: &mut Cx) {
    space_menu_items(ui);
    let recent_files = &cx.workbench.settings().recent_files;
    if recent_files.is_empty() {
        ui.add_enabled(false, Button::new(tr!("menu-no-recent")));
    }
    for path in recent_files {
        let name = path.file_name().unwrap_or_default().display().to_string();
        if ui.button(name).on_hover_text(path.display().to_string()).clicked() {
            cx.send(Action::File(FileAction::Open(vec![path.clone()])));
        }
    }
}

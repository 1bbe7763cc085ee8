//! The parts that the screens share.

mod arrival;
mod buttons;
mod choices;
mod face;
mod facts;
mod fields;
mod figures;
mod icons;
mod later;
mod layout;
mod ledger;
mod legend;
mod lists;
mod matrix;
mod mosaic;
mod pager;
mod plans;
mod player;
mod progress;
mod rule_picker;
mod setup;
mod stars;
mod stepper;

pub use arrival::Arrival;
pub use buttons::{Button, button, file_button, icon_button, menu_button, tool, undo_redo};
pub use choices::{Choice, Select, checkbox, is_ticked, segmented};
pub use face::face;
pub use facts::{fact, shape_facts};
pub use fields::{Field, FieldKind, slider, text_of, use_typed};
pub use figures::{
    SetThumbnail, bar_row, histogram, power_of_two, small_thumbnail, svg, thumbnail,
};
pub use icons::Icon;
pub use later::{Later, one_frame_behind};
pub use layout::{Frame, alert, aside, fold, news, view_links};
pub use ledger::{LedgerActions, ledger};
pub use legend::{legend, rule_pictures};
pub use lists::{keyed, offered, optional};
pub use matrix::{Lines, Matrix};
pub use mosaic::{Mosaic, Patch};
pub use pager::Pager;
pub use plans::{arrangement, paint, pips, region_chip, swatch};
pub use player::{player, transport};
pub use progress::{progress, solver_failure};
pub use rule_picker::{RulePicker, rule_name};
pub use setup::{goal_picker, presets, size_and_rule, title_field};
pub use stars::stars;
pub use stepper::stepper;

//! The parts that the screens share.

mod controls;
mod fields;
mod figures;
mod icons;
mod layout;
mod player;
mod rule_picker;
mod setup;
mod take_away;

pub use controls::{
    alert, button, checkbox, icon_button, link_button, primary, row, segmented, toggle,
};
pub use fields::{Field, Select, file_button};
pub use figures::{Pager, grouped, histogram, power_of_two, svg, thumbnail};
pub use icons::Icon;
pub use layout::{Disclosure, screen, undo_redo};
pub use player::Player;
pub use rule_picker::RulePicker;
pub use setup::{Setup, presets};
pub use take_away::{copy_button, copy_link_button, download_buttons};

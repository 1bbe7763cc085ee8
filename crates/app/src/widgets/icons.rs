//! Line icons on a 24-unit square.

use coincube_solver::Isometry;
use yew::prelude::*;

const TURN_LEFT: &str = "M4 4v5h5M4.5 9A8 8 0 1 1 4 13";

#[derive(Clone, Copy)]
pub enum Icon {
    Undo,
    Redo,
    Restart,
    Previous,
    Next,
    Play,
    Pause,
    Close,
    Plus,
    Minus,
    Fit,
    Target,
    Home,
    Orbit,
    Left,
    Right,
    Folder,
    Map,
    Calendar,
    Dice,
    Settings,
    Menu,
    Hint,
    Share,
    Person,
    Symmetry(Isometry),
}

impl Icon {
    pub fn view(self) -> Html {
        let mut transform: Option<String> = None;
        let path = match self {
            Self::Undo => "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
            Self::Redo => "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
            Self::Restart => TURN_LEFT,
            Self::Previous => "M6 5v14M18 5l-9 7 9 7z",
            Self::Next => "M18 5v14M6 5l9 7-9 7z",
            Self::Play => "M7 4l13 8-13 8z",
            Self::Pause => "M8 5v14M16 5v14",
            Self::Close => "M6 6l12 12M18 6 6 18",
            Self::Plus => "M12 5v14M5 12h14",
            Self::Minus => "M5 12h14",
            Self::Fit => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
            Self::Target => "M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0M12 2v5M12 17v5M2 12h5M17 12h5",
            Self::Home => "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
            Self::Orbit => {
                "M16 15.6c3.5-.7 6-2 6-3.6 0-2.2-4.5-4-10-4S2 9.8 2 12s4 3.9 9 4M8 13l3 3-3 3"
            }
            Self::Left => "m15 5-7 7 7 7",
            Self::Right => "m9 5 7 7-7 7",
            Self::Folder => {
                "M3 7a2 2 0 0 1 2-2h4l2 3h8a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z"
            }
            Self::Map => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
            Self::Menu => "M4 7h16M4 12h16M4 17h16",
            Self::Hint => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
            Self::Person => {
                "M12 2a3 3 0 1 0 .01 0M7 15v-3a2 2 0 0 1 2-2h6a2 2 0 0 1 2 2v3M10 13v9M14 13v9"
            }
            Self::Share => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
            Self::Calendar => "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
            Self::Dice => {
                "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01"
            }
            Self::Settings => {
                "M4 7h8M18 7h2M4 17h2M12 17h8\
                 M12 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
            }
            Self::Symmetry(symmetry) => match symmetry.degrees().round() as usize {
                degrees if symmetry.is_reflection() => {
                    transform = Some(format!("rotate({degrees} 12 12)"));
                    "M12 3v18M8 8l-5 4 5 4zM16 8l5 4-5 4z"
                }
                ..180 => "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
                180 => "M4 11a8 8 0 0 1 15-3M19 3v5h-5M20 13a8 8 0 0 1-15 3M5 21v-5h5",
                _ => TURN_LEFT,
            },
        };
        html! {
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} {transform} /></svg>
        }
    }
}

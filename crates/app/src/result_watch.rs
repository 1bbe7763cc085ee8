//! Brings the result of a press into view, on every screen.
//!
//! On a phone, a button may be a long way down the page from what it changes. So from a press
//! until the user's next input, this watches what changes. The screen's picture matters most, then
//! whatever is new in the panel, and then the status. Nothing scrolls if they are in view already.
//!
//! Fields, lists and checkboxes are not watched: whoever sets one is likely to set the next too.

use crate::frames::{after_next_paint, in_next_frame};
use crate::scrolling;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, document_element};
use js_sys::Array;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, MutationObserver, MutationObserverInit, MutationRecord, Node};

/// A pattern takes several presses to draw, so its buttons count as fields.
const CONTROLS: &str = "button:not(.pattern *), summary";
/// The board, graph or chart at the head of the stage.
const EXHIBIT: &str = ".stage > .bar ~ :not(p)";
const STAGE_OR_SMALL_BOARD: &str = ".stage > :not(.bar), .side-board";
/// A result is in view if this many pixels of it are, from its top down.
const ENOUGH_PIXELS: f64 = 96.0;
/// A result may be cut off by this much, and still count.
const SLACK_PIXELS: f64 = 8.0;

/// It works for as long as it is kept.
pub struct ResultWatch {
    observer: MutationObserver,
    pressed: Rc<RefCell<Option<Press>>>,
    _on_changes: Closure<dyn Fn(Array, MutationObserver)>,
    _listeners: [EventListener; 4],
}

/// The press that is being watched.
struct Press {
    control: Element,
    /// Those that have not been looked at yet.
    changes: Vec<MutationRecord>,
    /// From then on only the picture is kept in view, since it may take a while to fill.
    has_changed_picture: bool,
}

impl ResultWatch {
    pub fn new() -> Option<Self> {
        let pressed: Rc<RefCell<Option<Press>>> = Rc::default();
        let on_changes = Closure::<dyn Fn(Array, MutationObserver)>::new({
            let pressed = pressed.clone();
            move |records: Array, observer: MutationObserver| {
                let Some(press) = &mut *pressed.borrow_mut() else { return };
                if press.changes.is_empty() {
                    // A panel may be a frame behind its board, and the two are judged together.
                    let pressed = pressed.clone();
                    after_next_paint(move || {
                        in_next_frame(move || {
                            pressed
                                .borrow_mut()
                                .iter_mut()
                                .for_each(|press| press.reveal(&observer));
                        })
                    });
                }
                press.changes.extend(records.iter().map(JsCast::unchecked_into));
            }
        });
        let observer = MutationObserver::new(on_changes.as_ref().unchecked_ref()).ok()?;
        let listen = |name: &'static str| {
            let (observer, pressed) = (observer.clone(), pressed.clone());
            let options = EventListenerOptions::run_in_capture_phase();
            EventListener::new_with_options(&document(), name, options, move |event| {
                observer.disconnect();
                pressed.take();
                if let Some(control) = pressed_control(event) {
                    pressed.replace(Some(Press {
                        control,
                        changes: Vec::new(),
                        has_changed_picture: false,
                    }));
                    watch_page(&observer);
                }
            })
        };
        let listeners = ["click", "pointerdown", "keydown", "wheel"].map(listen);
        Some(Self { observer, pressed, _on_changes: on_changes, _listeners: listeners })
    }

    /// Takes no more notice of the last press.
    pub fn forget_press(&self) {
        self.observer.disconnect();
        self.pressed.take();
    }
}

fn pressed_control(event: &Event) -> Option<Element> {
    let target = event.target().filter(|_| event.type_() == "click")?;
    target.dyn_into::<Element>().ok()?.closest(CONTROLS).ok()?
}

fn watch_page(observer: &MutationObserver) {
    let options = MutationObserverInit::new();
    options.set_subtree(true);
    options.set_child_list(true);
    options.set_attributes(true);
    options.set_character_data(true);
    if let Some(screen) = find(".screen") {
        let _ = observer.observe_with_options(&screen, &options);
    }
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

fn matches(element: &Element, selector: &str) -> bool {
    element.matches(selector) == Ok(true)
}

/// The element whose attribute, text or children have changed.
fn changed_element(change: &MutationRecord) -> Option<Element> {
    change.target()?.dyn_into().map_or_else(|text: Node| text.parent_element(), Some)
}

impl Press {
    fn reveal(&mut self, observer: &MutationObserver) {
        let changes = std::mem::take(&mut self.changes);
        let added = new_elements(&changes, &self.control);
        // An `Arrival` names the result, and shows it by itself.
        if added.iter().any(|element| matches(element, ".arrival, :has(.arrival)")) {
            observer.disconnect();
        } else if matches(&self.control, "summary") {
            self.reveal_section(&added);
        } else {
            self.reveal_result(&changes, added);
        }
    }

    /// Shows a section that has opened, from its heading down. A change elsewhere is not its doing.
    fn reveal_section(&self, added: &[Element]) {
        let has_grown = |section: &Element| added.iter().any(|it| section.contains(Some(it)));
        if let Some(section) = self.control.parent_element().filter(has_grown) {
            scrolling::reveal(&section);
            scrolling::reveal(&self.control);
        }
    }

    fn reveal_result(&mut self, changes: &[MutationRecord], added: Vec<Element>) {
        let changed: Vec<Element> = changes.iter().filter_map(changed_element).collect();
        let has_change_in = |selector: &str| {
            changed.iter().any(|element| matches!(element.closest(selector), Ok(Some(_))))
        };
        // A change to a canvas cannot be watched, but one to its tools or to the small board can.
        let signs = if matches(&self.control, ".stage *") { EXHIBIT } else { STAGE_OR_SMALL_BOARD };
        let is_picture_changed =
            has_change_in(signs) || changed.iter().any(|element| matches(element, ".stage"));

        if !self.has_changed_picture {
            let has_scrolled = reveal_in_panel(added);
            // The status is never left behind, but it does not pull the page from a new picture.
            if has_change_in(".status") && (has_scrolled || !is_picture_changed) {
                reveal_in_panel(Vec::from_iter(find(".status")));
            }
        }
        self.has_changed_picture |= is_picture_changed;
        if is_picture_changed
            && let Some(picture) = find(EXHIBIT).as_ref().map(picture_in)
            && !picture.contains(Some(&self.control))
            && !is_in_view(&picture, ENOUGH_PIXELS)
        {
            scrolling::reveal(&picture);
        }
    }
}

/// What the changes have added. While the button that was pressed remains, an element that only
/// takes another's place does not count, since the user may well press again.
fn new_elements(changes: &[MutationRecord], pressed: &Element) -> Vec<Element> {
    let removals = changes.iter().filter(|change| change.removed_nodes().length() > 0);
    let emptied: Vec<Node> = removals.filter_map(MutationRecord::target).collect();
    let is_replacement = |change: &MutationRecord| {
        pressed.is_connected() && change.target().is_some_and(|parent| emptied.contains(&parent))
    };
    let additions = changes.iter().filter(|change| !is_replacement(change));
    let nodes = additions.flat_map(|change| Array::from(&change.added_nodes()).to_vec());
    nodes.filter_map(|node| node.dyn_into().ok()).collect()
}

/// The part that matters most, such as a graph without its tools, or a worksheet's first puzzle.
fn picture_in(exhibit: &Element) -> Element {
    let part = exhibit.query_selector(".canvases, .key-map, .board-area, figure").ok().flatten();
    part.unwrap_or_else(|| exhibit.clone())
}

/// Shows as many of `elements` as fit, from the highest down. Returns whether it had to scroll.
fn reveal_in_panel(mut elements: Vec<Element>) -> bool {
    let top = |element: &Element| element.get_bounding_client_rect().top();
    let bottom = |element: &Element| element.get_bounding_client_rect().bottom();
    elements.retain(|it| matches(it, ".panel *") && bottom(it) > top(it));
    let highest = elements.iter().min_by(|one, other| top(one).total_cmp(&top(other)));
    let lowest = elements.iter().max_by(|one, other| bottom(one).total_cmp(&bottom(other)));
    let (Some(highest), Some(lowest)) = (highest, lowest) else { return false };
    let wanted = (bottom(lowest) - top(highest)).min(ENOUGH_PIXELS);
    let is_hidden = !is_in_view(highest, wanted);
    if is_hidden {
        scrolling::reveal(lowest);
        scrolling::reveal(highest);
    }
    is_hidden
}

/// Whether `height` pixels can be seen, from the top of `element` down.
fn is_in_view(element: &Element, height: f64) -> bool {
    let top = element.get_bounding_client_rect().top();
    let mut first = 0.0_f64;
    let mut last = f64::from(document_element().client_height());
    if let Ok(Some(part)) = element.closest(".stage, .panel")
        && part.client_height() > 0
    {
        let bounds = part.get_bounding_client_rect();
        (first, last) = (first.max(bounds.top()), last.min(bounds.bottom()));
    }
    // The status stays in sight, over what scrolls beneath it.
    if matches(element, ".panel :not(.status)")
        && let Some(status) = find(".status").map(|status| status.get_bounding_client_rect())
        && status.top() < first + SLACK_PIXELS
    {
        first = first.max(status.bottom());
    }
    top >= first - SLACK_PIXELS && top + height <= last + SLACK_PIXELS
}

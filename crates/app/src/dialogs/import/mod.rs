//! The preview of a typed, pasted, opened or dropped board.

mod boards;

use crate::runtime::{dispatch, presses};
use crate::widgets::{
    Pager, alert, aside, button, file_button, progress, text_of, thumbnail, use_typed,
};
use coincube_session::model::Look;
use coincube_session::screens::import::{Import, ImportAction, Preview};
use coincube_session::store::ExportContents;
use coincube_solver::counted;
use coincube_worker::jobs::{Choice, Unread};
use std::rc::Rc;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

const REMARKS_PER_PAGE: usize = 3;

pub fn title(import: &Import) -> &'static str {
    match &*import.preview {
        Preview::Everything(..) if import.text.is_empty() => "Restore an export",
        _ => "Type, paste or open a board",
    }
}

pub fn view(import: &Import) -> Html {
    let result = match &*import.preview {
        Preview::Empty => aside(
            "Rows of H and T, with _ for no coin. Tables, arrays, Flip game IDs and saved games \
             work too, and so do several boards at once.",
        ),
        Preview::Reading => Html::default(),
        Preview::Boards(collection) => boards::view(import, collection),
        Preview::Everything(_, contents) if import.text.is_empty() => {
            return export_preview(*contents);
        }
        Preview::Everything(_, contents) => export_preview(*contents),
        Preview::Link(_) => html! {
            <>
                <p>{ "This is a Coincube link. Your other work stays as it is." }</p>
                { button("Open this link", ImportAction::Accept).primary() }
            </>
        },
        Preview::Refused(why) => refusal(why),
    };
    html! {
        <div class="import">
            <div class="stack">
                { text_box(import) }
                if import.has_answers() {
                    { button("Change my answer", ImportAction::TakeBackAnswer).styled("button quiet") }
                }
                { remarks(&import.preview) }
            </div>
            <div class="stack">
                { progress("Opening", import.decoding.progress()) }
                { progress("Reading", import.task.progress()) }
                { result }
            </div>
        </div>
    }
}

fn text_box(import: &Import) -> Html {
    let excerpt = import.excerpt();
    let is_excerpt = excerpt.is_some();
    let text = excerpt.map_or_else(|| import.text.clone(), Rc::from);
    html! {
        <>
            <BoardText {text} arrivals={import.arrivals} {is_excerpt} />
            if is_excerpt {
                { aside("Only the start is shown: this text is too long to edit here.") }
            }
            <div class="row sources">
                { file_button("Open a file…") }
                if is_excerpt {
                    { button("Clear", ImportAction::Paste(String::new())) }
                }
            </div>
        </>
    }
}

fn refusal(Unread { why, choices }: &Unread) -> Html {
    if choices.is_empty() {
        return alert(why);
    }
    html! {
        <>
            <p class="question" role="alert">{ why }</p>
            <div class="readings">{ for choices.iter().map(choice) }</div>
        </>
    }
}

fn choice(choice: &Choice) -> Html {
    let picture = choice.board().map(|board| thumbnail(&board, false, Look::Coins));
    html! {
        <button type="button" class="tile" onclick={presses(ImportAction::Answer(choice.answer.clone()))}>
            <span class="pictured" aria-hidden="true">{ picture.unwrap_or_else(|| "No board to show".into()) }</span>
            <span>{ &choice.label }</span>
        </button>
    }
}

fn remarks(preview: &Rc<Preview>) -> Html {
    let count = preview.remarks().len();
    if count == 0 {
        return Html::default();
    }
    let preview = preview.clone();
    let item = move |place: usize| Html::from(preview.remarks()[place].clone());
    html! {
        <section class="remarks" aria-label="How it was read">
            <h3>{ "How it was read" }</h3>
            <Pager {count} per_page={REMARKS_PER_PAGE} class="contents" {item} />
        </section>
    }
}

fn export_preview(contents: ExportContents) -> Html {
    let lines = [
        (contents.kept, "puzzle", "kept in the library"),
        (contents.unfinished, "piece", "of unfinished work, such as a game or a plan"),
        (contents.recent, "item", "finished or looked at"),
        (contents.scores, "result", "of levels and daily puzzles"),
        (contents.chapters, "chapter", "finished in Learn"),
    ];
    let line = |(count, noun, rest): (usize, &str, &str)| {
        (count > 0).then(|| html! { <li>{ format!("{} {rest}", counted(count, noun)) }</li> })
    };
    html! {
        <>
            <ul class="contents">{ for lines.into_iter().filter_map(line) }</ul>
            { aside("These are added to what this browser has. Nothing here is lost.") }
            { button("Restore everything", ImportAction::Accept).primary() }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct BoardTextProps {
    text: Rc<str>,
    arrivals: usize,
    is_excerpt: bool,
}

#[function_component]
fn BoardText(props: &BoardTextProps) -> Html {
    let typed = use_typed(props.arrivals);
    let shown = typed.text.filter(|_| !props.is_excerpt);
    let value = shown.map_or_else(|| AttrValue::from(props.text.clone()), AttrValue::from);
    // Messages count lines from the top, so a new text is shown from there.
    let node = use_node_ref();
    use_effect_with((node.clone(), props.arrivals), |(node, _)| {
        if let Some(area) = node.cast::<HtmlTextAreaElement>() {
            let _ = area.set_selection_range(0, 0);
            area.set_scroll_top(0);
        }
    });
    let oninput = move |event: InputEvent| {
        let text = text_of(&event);
        typed.note.emit(text.clone());
        dispatch(ImportAction::Type(text));
    };
    html! {
        <label class="field">
            <span>{ "Board text" }</span>
            <textarea
                ref={node}
                class="board-text"
                rows="9"
                autofocus=true
                spellcheck="false"
                readonly={props.is_excerpt}
                {value}
                {oninput}
            />
        </label>
    }
}

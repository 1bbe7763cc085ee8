//! The slider that adds one move at a time.

use crate::runtime::sender;
use crate::widgets::{Icon, icon_button, slider};
use coincube_session::screens::cube::{BuildStep, CubeAction};
use coincube_solver::Moves;
use yew::prelude::*;

pub fn view(step: &BuildStep, all: &Moves) -> Html {
    let moves = all.all().len();
    let added = step.moves;
    let on_slide = sender(|moves| CubeAction::Build(Some(moves)));
    let fewer = icon_button("Take a move away", Icon::Left, CubeAction::RemoveMove);
    let more = icon_button("Add a move", Icon::Right, CubeAction::AddMove);
    html! {
        <div class="builder">
            <div>
                { fewer.enabled(added > 0) }
                { slider("Moves added", added, moves, on_slide) }
                { more.enabled(added < moves) }
                <span class="position">{ format!("{added} / {moves}") }</span>
            </div>
            <p aria-live="polite">{ step.sentence(all) }</p>
        </div>
    }
}

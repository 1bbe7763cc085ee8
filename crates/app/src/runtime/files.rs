//! Files in and out.

use super::{after_next_paint, dispatch};
use crate::browser::{context_2d, new_canvas};
use coincube_draw::picture::Picture;
use coincube_session::Report;
use coincube_session::model::notice::Fault;
use coincube_session::screens::common::figure::{FigureFile, Format};
use coincube_session::screens::import::ImportAction;
use coincube_session::store::export;

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlCanvasElement, HtmlElement, HtmlImageElement};

/// Larger canvases fail on phones.
const MAX_PNG_SIDE: f64 = 4000.0;
/// A file's address must outlive the start of its download.
const DOWNLOAD_MILLISECONDS: u32 = 60_000;

/// Reads a file that the user chose or dropped, and opens the import dialog on it.
pub fn open_file(file: File) {
    spawn_local(async move { dispatch(ImportAction::OpenFile(read(&file).await)) });
}

async fn read(file: &File) -> Result<Vec<u8>, String> {
    // No file of any other kind is allowed to be as large.
    if file.size() > export::MAX_BYTES as f64 {
        return Err(export::too_large());
    }
    match JsFuture::from(file.array_buffer()).await {
        Ok(buffer) => Ok(Uint8Array::new(&buffer).to_vec()),
        Err(_) => Err(format!("{} could not be read.", file.name())),
    }
}

pub fn save_text(name: &str, text: &str) {
    // iOS adds ".txt" to the name of anything that is `text/plain`.
    download(name, Blob::new_with_options(text, Some("application/octet-stream")));
}

pub fn save_figure(FigureFile { name, format, picture, scale }: FigureFile) {
    match format {
        Format::Svg => _ = download(&name, svg_blob(&picture)),
        // A large one holds the page up, so the page first says what it is doing.
        Format::Png => after_next_paint(move || {
            spawn_local(async move {
                match rasterise(&picture, scale).await {
                    Some(canvas) => save_canvas(name, &canvas),
                    None => dispatch(Report::Failed(Fault::NoPng)),
                }
            });
        }),
    }
}

fn save_canvas(name: String, canvas: &HtmlCanvasElement) {
    let report = |saved: Option<()>| {
        dispatch(saved.map_or(Report::Failed(Fault::NoPng), |()| Report::Drawn));
    };
    let save = Closure::once_into_js(move |blob: Option<web_sys::Blob>| {
        report(blob.and_then(|blob| download(&name, blob.into())));
    });
    if canvas.to_blob(save.unchecked_ref()).is_err() {
        report(None);
    }
}

fn svg_blob(picture: &Picture) -> Blob {
    Blob::new_with_options(picture.svg.as_str(), Some("image/svg+xml"))
}

async fn rasterise(picture: &Picture, scale: f64) -> Option<HtmlCanvasElement> {
    let url = ObjectUrl::from(svg_blob(picture));
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&url);
    JsFuture::from(image.decode()).await.ok()?;

    let scale = (MAX_PNG_SIDE / picture.width.max(picture.height) as f64).min(scale);
    let width = (picture.width as f64 * scale).round();
    let height = (picture.height as f64 * scale).round();
    let canvas = new_canvas(width as u32, height as u32)?;
    context_2d(&canvas)?
        .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)
        .ok()?;
    Some(canvas)
}

fn download(name: &str, blob: Blob) -> Option<()> {
    let url = ObjectUrl::from(blob);
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    Timeout::new(DOWNLOAD_MILLISECONDS, move || drop(url)).forget();
    Some(())
}
